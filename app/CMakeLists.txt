lorewright_layer(app FLAT USES families LIBRARIES Qt6::Gui HEADERS core)

add_executable(lorewright main/main.cpp)
target_link_libraries(lorewright PRIVATE lw_app CLI11::CLI11)
target_compile_definitions(lorewright PRIVATE LOREWRIGHT_VERSION="${PROJECT_VERSION}")
# Nothing calls the allocator by name, so the linker must be told to keep it.
target_link_libraries(lorewright PRIVATE -Wl,--no-as-needed ${MIMALLOC_LIBRARY} -Wl,--as-needed)
