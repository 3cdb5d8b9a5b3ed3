import QtQuick

// A short text on a small window.
Rectangle {
    id: plate

    property alias text: label.text
    property alias textColour: label.color
    property real textSize: 14
    property real widest: 400

    visible: text !== ""
    width: label.width + 1.4 * textSize
    height: label.height + 0.6 * textSize
    radius: 0.4 * textSize

    Text {
        id: label

        anchors.centerIn: parent
        width: Math.min(implicitWidth, plate.widest - 1.4 * plate.textSize)
        textFormat: Text.PlainText
        font.pixelSize: plate.textSize
        wrapMode: Text.Wrap
    }
}
