pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// A dungeon in the first person.
Item {
    id: scene

    readonly property var dungeon: Game.dungeon
    readonly property var steps: Game.menu.kind === "place" ? Game.menu.rows.filter(row => row.role === "step") : []
    property string floor

    // The key that was pressed during the last step.
    property string pending

    function follow(): void {
        const quarters = ((dungeon.facing - Math.round(turning.to)) % 4 + 5) % 4 - 1
        const key = dungeon.key + Game.scene.arrival
        const glides = floor === key && Game.pace > 0
        floor = key
        moving.stop()
        turning.to += quarters
        walking.to = Qt.point(dungeon.x, dungeon.y)
        turning.duration = walking.duration = Game.time(0.17)
        if (glides) {
            moving.start()
        } else {
            view.eye = walking.to
            view.angle = turning.to
        }
        Theatre.standAt(dungeon.isDrawn ? Game.scene.subject : "", Qt.point(dungeon.x + 0.5, dungeon.y + 0.5))
    }

    function step(key: string): void {
        const shortcut = {up: "w", left: "a", right: "d", down: "s", ok: "e"}[key] ?? key
        Game.take(steps.find(row => row.key === shortcut) ?? {})
    }

    onDungeonChanged: Qt.callLater(follow) // qmllint disable type
    Component.onCompleted: follow()

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (turn === "place" && !moving.running)
                scene.step(key)
            else if (turn === "reel" || turn === "place")
                scene.pending = key
        }

        function onTurnChanged(): void {
            if (Game.turn !== "place" && Game.turn !== "reel")
                scene.pending = ""
        }
    }

    Timer {
        interval: 1
        running: scene.pending !== "" && Game.turn === "place" && !moving.running
        onTriggered: {
            const key = scene.pending
            scene.pending = ""
            scene.step(key)
        }
    }

    ParallelAnimation {
        id: moving

        PropertyAnimation { id: walking; target: view; property: "eye" }
        NumberAnimation { id: turning; target: view; property: "angle"; easing.type: Easing.OutSine }
    }

    FirstPerson {
        id: view

        anchors.fill: parent
        view: scene.dungeon
    }

    Item {
        anchors.fill: parent
        visible: !Game.has.talk && !Game.isInSheet && Game.asking !== "choice"

        Minimap {
            x: scene.width - width - 20
            y: Math.max(44 + 30 * Game.meters.length, 72)
            angle: view.angle
        }

        Plate {
            x: (scene.width - width) / 2
            y: 540
            text: scene.dungeon.hint
            size: 22
        }

        Column {
            x: 20
            y: 700 - height
            spacing: 6

            Each {
                id: party

                items: Game.party

                Card {
                    required property int index

                    member: party.kept[index]
                    isSmall: true
                }
            }
        }

        Row {
            x: (scene.width - width) / 2
            y: 655
            spacing: 8

            Each {
                id: pad

                items: Array.from("awdsex", key => scene.steps.find(row => row.key === key)).filter(row => row)

                Button {
                    required property int index
                    readonly property var row: pad.kept[index]

                    height: 44
                    name: row.label
                    text: ({a: "↰", w: "↑", d: "↱", s: "↶"})[row.key] ?? row.text
                    size: text.length === 1 ? 28 : 19
                    onClicked: scene.step(row.key)
                }
            }
        }

        SideMenu {
            listsAll: false
            tallest: 280
            visible: rows.length > 0
        }
    }
}
