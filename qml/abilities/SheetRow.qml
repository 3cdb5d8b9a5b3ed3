import QtQuick
import "../common"

// An attribute, which can be asked about, or an effect or a tag, which can be taken away.
Item {
    id: line

    required property Colours colours
    required property var row
    readonly property bool isAttribute: row.type === "attribute"
    readonly property bool isPointedAt: mouse.containsMouse || activeFocus

    signal clicked
    signal dismissed

    height: visible ? 21 : 0
    visible: row.type !== ""
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: row.label + " " + row.text
    Keys.onReturnPressed: isAttribute ? clicked() : dismissed()

    Rectangle {
        anchors.fill: parent
        anchors.bottomMargin: 2
        radius: 3
        color: line.row.share >= 0 || line.isPointedAt ? line.colours.line : "transparent"
        border.color: line.activeFocus ? line.colours.accent : "transparent"

        Rectangle {
            width: parent.width * Math.max(line.row.share, 0)
            height: parent.height
            radius: 3
            color: line.isAttribute ? line.colours.good : line.colours.accent
            opacity: 0.3
        }

        Words {
            x: 5
            width: parent.width - value.width - 16
            height: parent.height
            text: line.row.label
            color: line.isAttribute ? line.colours.text : line.row.type === "tag" ? line.colours.warning : line.colours.accent
            font.pixelSize: 12
        }

        Words {
            id: value

            x: parent.width - width - 5
            height: parent.height
            text: !line.isAttribute && line.isPointedAt ? qsTr("Remove") : line.row.text
            color: line.isAttribute ? line.colours.text : line.colours.muted
            font.pixelSize: 12
            font.bold: line.row.isModified ?? false
        }
    }

    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: line.isAttribute ? line.clicked() : line.dismissed()
    }
}
