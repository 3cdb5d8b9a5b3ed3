lorewright_layer(cells USES widgets LIBRARIES Qt6::Quick HEADERS widgets MOC)

# The type of `import Lorewright.Terrain`. The screen itself is in qml/terrain.
target_include_directories(lw_cells PRIVATE .)
qt_add_qml_module(lw_cells URI Lorewright.Terrain VERSION 1.0 NO_PLUGIN NO_LINT DEPENDENCIES QtQuick
    RESOURCE_PREFIX /modules OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Lorewright/Terrain)
