lorewright_layer(app USES families views HEADERS widgets MOC EXCLUDE main.cpp)
target_compile_definitions(lw_app PUBLIC LOREWRIGHT_VERSION="${PROJECT_VERSION}")
lorewright_embed(lw_app resources/templates)
if(NOT LOREWRIGHT_SANITIZE)
    # The linker must keep the allocator even where nothing calls it by name.
    target_link_libraries(lw_app PUBLIC -Wl,--no-as-needed,${MIMALLOC_LIBRARY},--as-needed)
    target_compile_definitions(lw_app PRIVATE LOREWRIGHT_MIMALLOC)
endif()

add_executable(lorewright main.cpp)
target_link_libraries(lorewright PRIVATE lw_app CLI11::CLI11)
