import QtQuick

// The entries of a place's menu that its map, stage or dungeon has no figure for. Tab gives it the
// keys, and lists all of them.
Rows {
    id: side

    readonly property bool hasKeys: Game.opened === "list"
    property bool listsAll: hasKeys

    x: parent.width - width - 20
    y: parent.height - height - 20
    width: rows.length > 1 ? 250 : 150
    size: 19
    tallest: 380
    visible: Game.asking === "place" && rows.length > 0
    rows: Game.menu.kind === "place" ? Game.menu.rows.filter(row => listsAll || !row.isPlaced) : []
    key: Game.menu.key + listsAll
    turn: "list"
    showsCursor: hasKeys
    onTaken: Game.opened = ""

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (turn === "list" && (key === "tab" || key === "back"))
                Game.opened = ""
            else if (turn === "place" && key === "tab" && Game.menu.rows.length > 0)
                Game.opened = "list"
            else if (turn === "place" && (key === "m" || key === "back"))
                Game.openMenu()
        }
    }
}
