add_executable(lorewright_bench Window.cpp)
target_link_libraries(lorewright_bench PRIVATE lw_app Qt6::Quick)
add_dependencies(lorewright_bench lorewright)

add_executable(lorewright_formulas Formulas.cpp)
target_link_libraries(lorewright_formulas PRIVATE lw_app lw_story)
add_dependencies(lorewright_bench lorewright_formulas)
