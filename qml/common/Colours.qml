import QtQuick

// The editor's theme. The window sets every property.
QtObject {
    property color window
    property color surface
    property color border
    property color line
    property color selection
    property color text
    property color muted
    property color accent
    property color good
    property color bad
    property color warning
}
