lorewright_layer(app USES families widgets HEADERS widgets MOC EXCLUDE main.cpp)
target_compile_definitions(lw_app PUBLIC LOREWRIGHT_VERSION="${PROJECT_VERSION}")
lorewright_embed(lw_app resources/examples)
if(NOT LOREWRIGHT_SANITIZE)
    # Nothing calls the allocator by name, so the linker must be told to keep it.
    target_link_options(lw_app INTERFACE "LINKER:--no-as-needed,${MIMALLOC_LIBRARY},--as-needed")
endif()

add_executable(lorewright main.cpp)
target_link_libraries(lorewright PRIVATE lw_app CLI11::CLI11)
