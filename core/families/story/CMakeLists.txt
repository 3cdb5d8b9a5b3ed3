lorewright_layer(story USES project)
target_link_libraries(lw_story PRIVATE Qt6::Gui)
