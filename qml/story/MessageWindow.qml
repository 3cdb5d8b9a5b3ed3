import QtQuick
import "../common"

// A line of dialogue or a place's description, with the speaker's name and face.
Rectangle {
    id: window

    property string speaker
    property string line
    property string face
    property bool isFaceOnLeft
    property bool awaitsNext
    property color textColour
    property color accentColour
    property real textSize: 14
    property real tallest: 200
    readonly property real padding: 0.7 * textSize
    readonly property real faceRoom: face === "" ? 0 : portrait.width + padding

    height: Math.min(tallest, Math.max(words.height, face === "" ? 2.6 * textSize : portrait.height) + 2 * padding)
    radius: 0.5 * textSize
    clip: true
    Accessible.role: Accessible.StaticText
    Accessible.name: speaker === "" ? line : speaker + ": " + line

    Picture {
        id: portrait

        x: window.isFaceOnLeft ? window.padding : window.width - width - window.padding
        y: window.padding
        width: 4.6 * window.textSize
        height: width
        name: window.face
        labelSize: 0.65 * window.textSize
    }

    Flickable {
        x: window.padding + (window.isFaceOnLeft ? window.faceRoom : 0)
        y: window.padding
        width: window.width - 2 * window.padding - window.faceRoom - 0.6 * window.textSize
        height: window.height - 2 * window.padding
        contentHeight: words.height
        interactive: contentHeight > height + 1

        Column {
            id: words

            width: parent.width
            spacing: 0.2 * window.textSize

            Text {
                visible: text !== ""
                text: window.speaker
                textFormat: Text.PlainText
                color: window.accentColour
                font.pixelSize: window.textSize
                font.bold: true
            }

            Text {
                width: parent.width
                text: window.line
                textFormat: Text.PlainText
                color: window.textColour
                font.pixelSize: window.textSize
                wrapMode: Text.Wrap
            }
        }
    }

    Text {
        x: window.width - width - window.padding - (window.isFaceOnLeft ? 0 : window.faceRoom)
        y: window.height - height - window.padding / 2
        visible: window.awaitsNext
        text: "▼"
        textFormat: Text.PlainText
        color: window.accentColour
        font.pixelSize: 0.7 * window.textSize
    }
}
