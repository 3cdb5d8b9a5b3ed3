lorewright_layer(document USES base)
target_include_directories(lw_document SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(lw_document PRIVATE PkgConfig::fyaml yaml-cpp)
