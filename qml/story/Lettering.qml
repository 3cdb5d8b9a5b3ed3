import QtQuick

// Text in the game's font. It is never taken for markup.
Text {
    property real size: 22

    // Over a picture, it needs an edge.
    property bool isEdged

    color: Game.colours.text ?? "white"
    font.family: Game.font
    font.pixelSize: Math.max(size, 1)
    textFormat: Text.PlainText
    elide: Text.ElideRight
    style: isEdged ? Text.Outline : Text.Normal
    styleColor: Game.colours.shadow ?? "black"
}
