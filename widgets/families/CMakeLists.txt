lorewright_layer(views USES widgets HEADERS widgets)
target_link_libraries(lw_views PRIVATE lw_forage lw_kit lw_story)
