import QtQuick

// Which of some rows is pointed at, and the keys that move and take it. It is remembered for each
// `key`, so that a list which comes back is as it was left.
Item {
    id: cursor

    property var rows: []
    property string key
    property int index

    // Where it starts, if not at the first row that can be taken.
    property int first: -1

    // The turn of Game in which the keys are its own.
    property string turn

    // For rows that are not one under another: a function from a row and its index to its point.
    property var placeOf
    readonly property var row: rows[index] ?? ({})

    signal taken(var row)

    function canTake(row: var): bool {
        return row.verb !== undefined || row.offer >= 0
    }

    function point(at: int): void {
        index = Game.cursors[key] = at
    }

    function takeAt(at: int): void {
        if (!rows[at])
            return
        point(at)
        if (canTake(rows[at]))
            taken(rows[at])
    }

    function move(across: int, down: int): void {
        if (rows.length === 0)
            return
        if (!placeOf)
            return point((index + down + rows.length) % rows.length)
        const from = placeOf.call(null, row, index)
        const costs = rows.map((other, at) => {
            const to = placeOf.call(null, other, at)
            const along = (to.x - from.x) * across + (to.y - from.y) * down
            return along > 0 ? along + 2 * Math.abs((to.x - from.x) * down + (to.y - from.y) * across) : Infinity
        })
        if (Math.min(...costs) < Infinity)
            point(costs.indexOf(Math.min(...costs)))
    }

    function recall(): void {
        index = Math.max(Math.min(Game.cursors[key] ?? (first >= 0 ? first : rows.findIndex(row => canTake(row))), rows.length - 1), 0)
    }

    onKeyChanged: recall()
    onFirstChanged: recall()
    onRowsChanged: recall()

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            const way = {up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0]}[key]
            const shortcut = cursor.rows.findIndex(row => row.key === key)
            if (turn !== cursor.turn)
                return
            if (way)
                cursor.move(way[0], way[1])
            else if (key === "ok")
                cursor.takeAt(cursor.index)
            else if (key.length === 1)
                cursor.takeAt(shortcut >= 0 ? shortcut : "123456789".indexOf(key))
        }
    }
}
