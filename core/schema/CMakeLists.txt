lorewright_layer(schema USES document)
target_include_directories(lw_schema SYSTEM PRIVATE ${VALIJSON_INCLUDE_DIR})
target_link_libraries(lw_schema PRIVATE PkgConfig::pcre2 Qt6::Core)
