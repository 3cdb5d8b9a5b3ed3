lorewright_layer(document USES base)
target_include_directories(lw_document SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(lw_document PRIVATE PkgConfig::fyaml yaml-cpp)
if(LOREWRIGHT_SANITIZE MATCHES undefined)
    # RapidJSON 1.1 finds out that its empty stack is full by adding to a null pointer.
    set_source_files_properties(JsonReader.cpp JsonWriter.cpp
        PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
endif()
