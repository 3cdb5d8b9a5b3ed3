pragma ComponentBehavior: Bound

import QtQuick

// The cells around the player. Each layer of `map` has a character for each cell, whose code after
// the digit 0 is a number: of a look, of turns, of what sound pays, or of marks (1 seen, 2 aimed at).
Rectangle {
    id: floor

    required property var map
    required property var looks
    required property var pointed
    required property bool showsSight
    required property string overlay
    property int zoom
    readonly property int fitting: Math.floor(Math.min(width / map.width, height / map.height))
    readonly property int side: Math.max(9, (fitting < 14 ? 20 : Math.min(fitting, 34)) + zoom)
    readonly property int columns: Math.max(0, Math.min(map.width, Math.floor(width / side)))
    readonly property int rows: Math.max(0, Math.min(map.height, Math.floor(height / side)))
    readonly property int firstX: map.x + Math.max(0, Math.min(map.player[0] - map.x - (columns >> 1), map.width - columns))
    readonly property int firstY: map.y + Math.max(0, Math.min(map.player[1] - map.y - (rows >> 1), map.height - rows))
    property var painted: []

    signal hovered(var cell)
    signal clicked(var cell, bool uses)

    function zoomBy(steps: int): void {
        zoom = Math.max(9, Math.min(side + 3 * steps, 48)) - (side - zoom)
    }

    function tintOf(figure: int, isAimedAt: bool): color {
        if (isAimedAt)
            return "#5078b4ff"
        if (overlay === "sound" && figure > 0)
            return Qt.rgba(0.2, 0.8, 0.9, 0.42 - 0.34 * figure / map.loudest)
        if (overlay === "cost" && figure !== 1)
            return figure === 0 ? "#48f0504a" : Qt.rgba(1, 0.7, 0.1, Math.min(0.2 + 0.08 * figure, 0.6))
        return "transparent"
    }

    // A cell keeps its square while the view scrolls, and is touched only when it changes. Bindings
    // would cost several times as much.
    function paint(): void {
        const figures = overlay === "sound" ? map.sounds : overlay === "cost" ? map.costs : ""
        const {tops, grounds, marks} = map
        const across = columns, down = rows, fromX = firstX, fromY = firstY, known = painted, dims = showsSight
        for (let y = fromY; y < fromY + down; ++y) {
            const start = (y - map.y) * map.width - map.x
            for (let x = fromX; x < fromX + across; ++x) {
                const top = tops.charCodeAt(start + x) - 48, ground = grounds.charCodeAt(start + x) - 48
                const mark = marks.charCodeAt(start + x) - 48, figure = figures ? figures.charCodeAt(start + x) - 48 : 0
                const index = y % down * across + x % across
                const place = y * 1024 + x, look = ((top * 65536 + ground) * 4 + mark) * 128 + figure
                if (known[2 * index] === place && known[2 * index + 1] === look)
                    continue
                const cell = cells.itemAt(index) as Cell
                if (!cell || !looks[top] || !looks[ground])
                    continue
                known[2 * index] = place
                known[2 * index + 1] = look
                cell.x = x * side
                cell.y = y * side
                cell.opacity = dims && mark === 0 ? 0.38 : 1
                cell.show(looks[top], looks[ground], tintOf(figure, mark > 1), figure > (overlay === "cost" ? 1 : 0) ? figure : 0)
            }
        }
    }

    function paintAll(): void {
        painted = []
        Qt.callLater.call(null, paint)
    }

    color: "#171a21"
    radius: 5
    onMapChanged: Qt.callLater.call(null, paint)
    onLooksChanged: paintAll()
    onSideChanged: paintAll()
    onColumnsChanged: paintAll()
    onRowsChanged: paintAll()
    onOverlayChanged: paintAll()
    onShowsSightChanged: paintAll()

    MouseArea {
        id: board

        property var last: []

        function cellAt(x: real, y: real): var {
            return [floor.firstX + Math.floor(x / floor.side), floor.firstY + Math.floor(y / floor.side)]
        }

        anchors.centerIn: parent
        width: floor.columns * floor.side
        height: floor.rows * floor.side
        objectName: "floor"
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("The floor")
        onClicked: mouse => floor.clicked(cellAt(mouse.x, mouse.y), mouse.button === Qt.RightButton)
        onWheel: wheel => floor.zoomBy(Math.sign(wheel.angleDelta.y))
        onExited: floor.hovered(last = [])
        onPositionChanged: mouse => {
            const cell = cellAt(mouse.x, mouse.y)
            if (cell[0] !== last[0] || cell[1] !== last[1])
                floor.hovered(last = cell)
        }

        Item {
            x: -floor.firstX * floor.side
            y: -floor.firstY * floor.side

            Repeater {
                id: cells

                model: floor.columns * floor.rows

                Cell {
                    width: floor.side
                }
            }

            Rectangle {
                x: floor.pointed[0] * floor.side - 1
                y: floor.pointed[1] * floor.side - 1
                width: floor.side + 2
                height: width
                visible: x >= floor.firstX * floor.side - 1 && x < (floor.firstX + floor.columns) * floor.side - 1
                         && y >= floor.firstY * floor.side - 1 && y < (floor.firstY + floor.rows) * floor.side - 1
                color: "transparent"
                border.color: "#d0ffffff"
                radius: 3
            }
        }
    }
}
