import QtQuick
import Lorewright.Story

// What a row of a menu is about: its description, figures and picture.
Panel {
    id: details

    required property var row

    height: column.height + 36
    visible: Boolean(row.help || row.facts?.length || row.picture)

    Column {
        id: column

        x: 24
        y: 16
        width: details.width - 48
        spacing: 10

        Lettering { width: column.width; text: details.row.text ?? ""; size: 25; color: Game.colours.accent }
        Lettering { width: column.width; visible: text !== ""; text: details.row.help ?? ""; size: 20; wrapMode: Text.Wrap }
        Facts { width: column.width; visible: facts.length > 0; columns: width > 520 ? 2 : 1; facts: details.row.facts ?? [] }
        Art { width: column.width; height: width * 9 / 16; visible: Boolean(details.row.picture); picture: details.row.picture }
    }
}
