lorewright_layer(forage USES project)
target_link_libraries(lw_forage PRIVATE PkgConfig::sodium)
