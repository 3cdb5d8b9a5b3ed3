add_subdirectory(story/play)
add_subdirectory(terrain/cells)

lorewright_layer(views USES widgets HEADERS widgets EXCLUDE story/play/* terrain/cells/*)
target_link_libraries(lw_views PRIVATE lw_cells lw_play)
target_link_libraries(lw_views PRIVATE lw_abilities lw_forage lw_kit lw_story lw_terrain)
