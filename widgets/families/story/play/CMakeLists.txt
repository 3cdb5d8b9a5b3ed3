lorewright_layer(play USES widgets story LIBRARIES Qt6::Quick HEADERS widgets MOC)
target_precompile_headers(lw_play PRIVATE <QPainterPath> <QQuickItem>)

# The types of `import Lorewright.Story`. The screens themselves are in qml/story.
target_include_directories(lw_play PRIVATE .)
qt_add_qml_module(lw_play URI Lorewright.Story VERSION 1.0 NO_PLUGIN NO_LINT DEPENDENCIES QtQuick
    RESOURCE_PREFIX /modules OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Lorewright/Story)
