pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// A painting that the party walks about in.
Item {
    id: scene

    readonly property StageWalk walk: Game.walk
    readonly property var walkers: walk.walkers
    readonly property var outlines: walk.outlines
    readonly property var nearest: walk.nearest
    readonly property var within: Game.turn === "place" ? figureOf(nearest.list ?? "", nearest.index ?? -1) : undefined
    readonly property point party: Qt.point(walkers[0]?.x ?? 0, walkers[0]?.y ?? 0)

    function figureOf(list: string, index: int): var {
        return Game.stage[list]?.find(figure => figure.index === index)
    }

    function middleOf(corners: var): point {
        const [x, y] = Array.from([0, 1], axis => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length * painting.unit)
        return Qt.point(x, y)
    }

    function shapesOf(list: string, colour: color, fill: real): var {
        const ring = ([x, y]) => Array.from({length: 12}, (_, step) => [x + 12 / painting.unit * Math.cos(step * Math.PI / 6), y + 6 / painting.unit * Math.sin(step * Math.PI / 6)])
        return outlines[list].map(points => ({points: points.length === 1 ? ring(points[0]) : points, stroke: colour, fill: Qt.alpha(colour, fill)}))
    }

    function groundOf(colour: color, fill: real): var {
        return [{points: outlines.ground[0] ?? [], holes: outlines.ground.slice(1), stroke: colour, fill: Qt.alpha(colour, fill)}]
    }

    onPartyChanged: Theatre.standAt(Game.scene.subject, party)

    FrameAnimation {
        running: Game.turn === "place" && Theatre.isPlaying
        onTriggered: {
            scene.walk.steer(Game.steering)
            scene.walk.advance(Math.min(frameTime, 0.25) / Math.max(Game.pace, 0.05))
        }
    }

    Connections {
        target: scene.walk

        function onReached(list: string, index: int, id: string): void {
            const offer = scene.figureOf(list, index)?.offer ?? -1
            if (offer >= 0)
                Game.choose(offer)
            else if (list === "spots" && id !== Game.stage.spot)
                Game.act("spot", id)
        }
    }

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (turn === "place" && key === "ok")
                scene.walk.useNearest()
        }
    }

    Painting {
        id: painting

        extent: scene.walk.extent
        horizon: isMissing ? scene.outlines.ground.reduce((top, edge) => Math.min(top, ...edge.map(corner => corner[1])), pixels.height) + 1 : 0

        // With no painting, the ground and what stands on it are drawn from their outlines.
        Outlines {
            anchors.fill: parent
            unit: painting.unit
            shapes: painting.isMissing ? scene.groundOf("#e8dcc0", 0.4).concat(scene.shapesOf("fronts", "#6f7686", 0.95), scene.shapesOf("things", "#8a6238", 0.8)) : []
        }

        Outlines {
            anchors.fill: parent
            objectName: "overlay"
            visible: Game.showsOverlay
            unit: painting.unit
            shapes: visible ? scene.groundOf("#4ade80", 0.22).concat(scene.shapesOf("fronts", "#c084fc", 0.15), scene.shapesOf("exits", "#38bdf8", 0.4), scene.shapesOf("things", "#fbbf24", 0.35), scene.shapesOf("spots", "#ffffff", 0.5)) : []
        }

        MouseArea {
            anchors.fill: parent
            enabled: Game.turn === "place"
            onClicked: mouse => scene.walk.walkTo(Qt.point(mouse.x / painting.unit, mouse.y / painting.unit))
        }

        Walker {
            objectName: "party"
            unit: painting.unit
            walker: scene.walkers[0]
            figure: ({doll: Game.stage.doll, picture: Game.stage.leader, name: "leader", bubbles: []})
        }

        Each {
            id: people

            items: Game.stage.people

            Walker {
                required property int index

                objectName: Game.labelOf(figure.offer)
                unit: painting.unit
                figure: people.kept[index]
                walker: scene.walkers[figure.index + 1]
                isAddressed: scene.within === figure
            }
        }

        Each {
            id: signs

            items: Array.of("exits", "things", "spots").reduce((all, list) => all.concat(Game.stage[list].map(figure => Object.assign({list}, figure))), [])

            Button {
                required property int index
                readonly property var figure: signs.kept[index]
                readonly property point middle: scene.middleOf(scene.outlines[figure.list][figure.index] ?? [[0, 0]])

                x: Math.max(Math.min(middle.x - width / 2, painting.width - width - 6), 6)
                y: Math.max(Math.min(middle.y - height / 2, painting.height - height - 6), 6)
                visible: Game.asking === "place" && !figure.isHidden && !(scene.nearest.list === figure.list && scene.nearest.index === figure.index)
                opacity: 0.85
                name: Game.labelOf(figure.offer)
                text: figure.list === "exits" ? "→ " + figure.name : figure.isMarked ? "!" : "?"
                size: 16
                onClicked: scene.walk.approach(figure.list, figure.index)
            }
        }

        Button {
            x: Math.max(Math.min((scene.nearest.x ?? 0) * painting.unit - width / 2, painting.width - width - 6), 6)
            y: Math.max((scene.nearest.y ?? 0) * painting.unit - height - 4, 6)
            z: 1e5
            name: Game.labelOf(scene.within?.offer ?? -1)
            text: !scene.within ? "" : "⏎  " + (scene.within.ask ? scene.within.ask + ": " + scene.within.name : name)
            size: 18
            onClicked: scene.walk.useNearest()
        }
    }

    SideMenu {}
}
