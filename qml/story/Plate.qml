import QtQuick

// A short text on a small window.
Panel {
    id: plate

    property alias text: label.text
    property alias size: label.size
    property alias textColour: label.color
    property real widest: 480
    property bool wraps

    visible: text !== ""
    width: Math.ceil(Math.min(natural.advanceWidth + 2, widest) + 1.2 * size)
    height: Math.ceil(Math.max(label.height, 1.36 * size) + 0.45 * size)
    radius: 0.45 * size
    border.width: 1

    TextMetrics {
        id: natural

        font: label.font
        text: label.text
    }

    Lettering {
        id: label

        anchors.centerIn: parent
        width: plate.width - 1.2 * size
        size: 20
        horizontalAlignment: Text.AlignHCenter
        wrapMode: plate.wraps ? Text.Wrap : Text.NoWrap
    }
}
