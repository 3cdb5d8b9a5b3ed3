import QtQuick

Plate {
    id: button

    property string name: text
    property bool isOn

    signal clicked

    objectName: name
    size: 17
    opacity: enabled ? 1 : 0.45
    color: isOn ? Game.colours.accent : Game.colours.window
    border.color: mouse.containsMouse || isOn ? Game.colours.cursor : Qt.alpha(Game.colours.border, 0.55)
    textColour: isOn ? Qt.alpha(Game.colours.window, 1) : mouse.containsMouse ? Game.colours.cursor : Game.colours.text
    Accessible.role: Accessible.Button
    Accessible.name: name

    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        onClicked: button.clicked()
    }
}
