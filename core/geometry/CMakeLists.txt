lorewright_layer(geometry USES base)
target_link_libraries(lw_geometry PRIVATE PkgConfig::geos)
