import QtQuick

// The entries of a place's menu that its map, stage or dungeon has no figure for. Tab gives it the
// keys, and lists all of them.
Rows {
    id: side

    property bool hasKeys
    property bool listsAll: hasKeys

    x: parent.width - width - 20
    y: parent.height - height - 20
    width: 270
    size: 19
    tallest: 380
    visible: Game.asking === "place" && rows.length > 0
    rows: Game.menu.kind === "place" ? Game.menu.rows.filter(row => listsAll || !row.isPlaced) : []
    key: Game.menu.key + listsAll
    turn: hasKeys ? "place" : ""
    onTaken: hasKeys = false

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (turn !== "place")
                return
            if (key === "tab" || (key === "back" && side.hasKeys))
                side.hasKeys = !side.hasKeys
            else if (key === "m" && !side.hasKeys)
                Game.openMenu()
        }
    }
}
