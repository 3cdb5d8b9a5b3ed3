add_subdirectory(abilities)
add_subdirectory(forage)
add_subdirectory(kit)
add_subdirectory(story)
add_subdirectory(terrain)

lorewright_layer(families FLAT USES project)
target_link_libraries(lw_families PRIVATE lw_abilities lw_forage lw_kit lw_story lw_terrain)
