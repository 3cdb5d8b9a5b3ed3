pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// The arena from above. What the mouse does over it goes to the game.
Rectangle {
    id: ground

    required property Workbench bench
    required property var fighters
    required property int target
    required property var floats
    required property var awaited
    readonly property Colours colours: bench.colours
    readonly property real reach: width / 3.5
    readonly property real depth: Math.min(reach, height / 1.5)

    function placeOf(who: int): point {
        return Qt.point(width / 2 + (fighters[who]?.x ?? 0) * reach, height / 2 - (fighters[who]?.y ?? 0) * depth)
    }

    objectName: "ground"
    color: colours.window
    border.color: colours.line
    radius: 6
    clip: true

    Rectangle {
        x: ground.placeOf(0).x - ground.reach
        y: ground.placeOf(0).y - ground.reach
        width: 2 * ground.reach
        height: width
        radius: ground.reach
        color: "transparent"
        border.color: ground.colours.border

        transform: Scale {
            origin.y: ground.reach
            yScale: ground.depth / ground.reach
        }
    }

    Repeater {
        model: ground.fighters.length

        Fighter {
            required property int index

            x: ground.placeOf(index).x
            y: ground.placeOf(index).y
            colours: ground.colours
            fighter: ground.fighters[index] ?? {name: "", health: -1, cues: ""}
            isPlayer: index === 0
            isTarget: index === ground.target
        }
    }

    Repeater {
        model: ground.floats.length

        Words {
            required property int index
            readonly property var entry: ground.floats[index] ?? {who: 0, age: 1, text: "", isCue: false, isLoss: false}

            x: ground.placeOf(entry.who).x + (entry.isCue ? -22 - width : 22)
            y: ground.placeOf(entry.who).y - 12 - 30 * entry.age
            opacity: Math.min(1, 2.5 - 2.5 * entry.age)
            text: entry.text
            color: entry.isCue ? ground.colours.warning : entry.isLoss ? ground.colours.bad : ground.colours.good
            font.pixelSize: entry.isCue ? 11 : 15
            font.bold: !entry.isCue
        }
    }

    MouseArea {
        id: mouse

        property var last: null

        function move(axes: var): void {
            ground.bench.act("device", {axes})
            rest.restart()
        }

        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        cursorShape: Qt.CrossCursor
        onPressed: event => {
            ground.bench.forceActiveFocus()
            const hit = ground.fighters.findIndex((fighter, who) => who > 0 && Math.hypot(ground.placeOf(who).x - event.x, ground.placeOf(who).y - event.y) < 22)
            if (hit > 0 && hit !== ground.target)
                ground.bench.act("target", hit)
            ground.bench.act("device", {button: event.button, value: 1})
        }
        onReleased: event => ground.bench.act("device", {button: event.button, value: 0})
        onExited: last = null
        onPositionChanged: event => {
            if (last)
                move({"Mouse.Axis.X": event.x - last.x, "Mouse.Axis.Y": last.y - event.y})
            last = {x: event.x, y: event.y}
        }
        onWheel: event => move({"Mouse.Scroll": event.angleDelta.y / 120})
    }

    // A mouse says when it moves, and not when it stops.
    Timer {
        id: rest

        interval: 40
        onTriggered: ground.bench.act("device", {axes: {"Mouse.Axis.X": 0, "Mouse.Axis.Y": 0, "Mouse.Scroll": 0}})
    }

    Flow {
        x: 6
        y: 6
        width: ground.width - 12
        spacing: 4

        Repeater {
            model: ground.awaited

            Chip {
                required property var modelData

                colours: ground.colours
                text: ({raise: qsTr("Raise %1"), grant: qsTr("Grant %1"), revoke: qsTr("Take %1 away")})[modelData.verb].arg(modelData.tag)
                isOn: true
                onClicked: ground.bench.act(modelData.verb, modelData.arguments)
            }
        }
    }
}
