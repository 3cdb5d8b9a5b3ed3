import QtQuick

// One line of a menu.
Rectangle {
    id: entry

    required property int index
    required property string modelData
    property color textColour
    property color accentColour
    property real textSize: 14
    readonly property bool isCurrent: ListView.isCurrentItem

    signal pointed
    signal taken

    height: label.height + 0.55 * textSize
    radius: 0.3 * textSize
    color: isCurrent ? Qt.rgba(accentColour.r, accentColour.g, accentColour.b, 0.2) : "transparent"
    Accessible.role: Accessible.MenuItem
    Accessible.name: modelData

    Text {
        id: label

        x: 0.6 * entry.textSize
        width: parent.width - 2 * x
        anchors.verticalCenter: parent.verticalCenter
        text: entry.modelData
        textFormat: Text.PlainText
        color: entry.isCurrent ? entry.accentColour : entry.textColour
        font.pixelSize: entry.textSize
        wrapMode: Text.Wrap
    }

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onPositionChanged: entry.pointed()
        onClicked: entry.taken()
    }
}
