add_subdirectory(story/play)

lorewright_layer(views USES widgets HEADERS widgets EXCLUDE story/play/*)
target_link_libraries(lw_views PRIVATE lw_play)
target_link_libraries(lw_views PRIVATE lw_forage lw_kit lw_story lw_terrain)
