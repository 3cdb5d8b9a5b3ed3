import QtQuick

Plate {
    id: button

    property string name: text
    property bool isOn

    signal clicked

    objectName: name
    size: 17
    color: isOn ? Game.colours.accent : Qt.alpha(Game.colours.window, 1)
    border.color: mouse.containsMouse || isOn ? Game.colours.cursor : Qt.alpha(Game.colours.border, 0.55)
    textColour: isOn ? Qt.alpha(Game.colours.window, 1) : mouse.containsMouse ? Game.colours.cursor : Qt.alpha(Game.colours.text, enabled ? 1 : 0.35)
    Accessible.role: Accessible.Button
    Accessible.name: name

    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        onClicked: button.clicked()
    }
}
