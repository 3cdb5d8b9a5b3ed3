import QtQuick

// One square: a glyph on the colour of its ground, under an overlay's tint and figure.
Rectangle {
    id: cell

    // On bare ground the figure takes the glyph's place.
    function show(top: var, ground: var, tint: color, figure: int): void {
        const isReplaced = figure > 0 && top === ground && top.fill === 0
        color = Qt.tint(Qt.tint("#171a21", Qt.alpha(ground.colour, ground.fill)), tint)
        glyph.text = isReplaced ? "" : top.glyph
        glyph.color = top.colour
        number.text = figure > 0 ? figure : ""
        number.isAlone = isReplaced
    }

    height: width
    color: "transparent"

    Text {
        id: glyph

        width: cell.width
        height: cell.width
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        textFormat: Text.PlainText
        font.bold: true
        font.pixelSize: Math.max(8, 0.74 * cell.width)
    }

    Text {
        id: number

        property bool isAlone

        width: cell.width
        height: cell.width
        horizontalAlignment: isAlone ? Text.AlignHCenter : Text.AlignRight
        verticalAlignment: isAlone ? Text.AlignVCenter : Text.AlignBottom
        textFormat: Text.PlainText
        color: "#f2f5fa"
        font.pixelSize: Math.max(7, 0.42 * cell.width)
    }
}
