lorewright_layer(project USES schema expr geometry playtest LIBRARIES Qt6::Core HEADERS core MOC)
target_link_libraries(lw_project PRIVATE PkgConfig::git2 Qt6::Concurrent Qt6::Gui)
lorewright_embed(lw_project schemas)
