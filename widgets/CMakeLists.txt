lorewright_layer(widgets USES project LIBRARIES Qt6::Widgets HEADERS widgets MOC EXCLUDE families/*)
target_link_libraries(lw_widgets PRIVATE Qt6::Quick ${HIGHLIGHTING_LIBRARY})
lorewright_embed(lw_widgets qml)
lorewright_embed(lw_widgets resources/interface)

add_subdirectory(families)
