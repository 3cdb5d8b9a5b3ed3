import QtQuick

// Columns of plain text, such as a map, shrunk as a whole to fit the room that they are given.
Rectangle {
    id: board

    required property string text
    required property color textColour
    required property real textSize
    required property real widest
    required property real tallest

    width: rows.implicitWidth + textSize
    height: rows.implicitHeight + textSize
    scale: Math.min(1, widest / width, tallest / height)
    transformOrigin: Item.TopLeft
    radius: 0.4 * textSize
    visible: text !== ""

    Text {
        id: rows

        anchors.centerIn: parent
        text: board.text
        textFormat: Text.PlainText
        color: board.textColour
        font.family: "monospace"
        font.pixelSize: board.textSize
    }
}
