import QtQuick

// A small button. It may show that it is on, or that it opens a list.
Rectangle {
    id: chip

    required property Colours colours
    property string text
    property string name: text
    property bool isOn
    property bool opensList
    property bool isFaint

    signal clicked

    implicitWidth: label.implicitWidth + (opensList ? 30 : 16)
    implicitHeight: 24
    radius: 5
    color: isOn ? colours.selection : mouse.containsMouse ? colours.line : "transparent"
    border.color: activeFocus || isOn ? colours.accent : colours.border
    opacity: enabled ? 1 : 0.5
    objectName: name
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: name
    Keys.onSpacePressed: clicked()
    Keys.onReturnPressed: clicked()

    Words {
        id: label

        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: chip.opensList ? 20 : 6
        text: chip.text
        color: chip.isFaint ? chip.colours.muted : chip.colours.text
    }

    Image {
        anchors.right: parent.right
        anchors.rightMargin: 4
        anchors.verticalCenter: parent.verticalCenter
        visible: chip.opensList
        source: "qrc:/resources/interface/open-list.svg"
    }

    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        onClicked: chip.clicked()
    }
}
