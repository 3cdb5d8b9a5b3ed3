pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story
import "plates.js" as Plates

// A map with its points and roads, and a campaign's regions.
Item {
    id: scene

    readonly property var map: Game.map
    readonly property var campaign: map.campaign
    readonly property var points: map.points.filter(point => point.look !== "hidden")
    readonly property bool isAsking: Game.asking === "place" || Game.asking === "target"
    readonly property var chosen: isAsking ? cursor.row : ({})
    readonly property real labelSize: Math.max(map.labelSize * 720 * 0.85, 8)
    readonly property var corners: Array.of([0, 0, width, 64], [side.x, side.y, 400, 720], ...(campaign ? [[0, 700 - 62 * campaign.generals.length, 220, 720], [width - 290, 0, 290, 210]] : []))
        .map(([x, y, width, height]) => ({x: x - painting.x, y: y - painting.y, width, height}))
    readonly property var plates: Plates.arranged(points.map(point => ({
        x: point.at[0] * painting.unit,
        y: point.at[1] * painting.unit,
        width: metrics.advanceWidth(labelOf(point)) + 1.2 * labelSize + 3,
        height: 1.7 * labelSize
    })), Qt.size(painting.width, painting.height), corners)

    // The shapes as text, so that they are painted again only when they differ.
    readonly property string shapes: JSON.stringify(regionShapes().concat(roadShapes()))

    function labelOf(point: var): string {
        return point.look === "mark" ? "?" : point.region ? point.name + "  " + point.region.troops : point.name
    }

    function regionShapes(): var {
        const regions = map.points.filter(point => point.region)
        const areas = regions.map(point => {
            const isLit = point.id === chosen.id || (Game.asking === "target" && point.offer >= 0)
            const shape = {points: point.region.area, fill: String(Qt.alpha(point.region.colour, isLit ? 0.6 : 0.42))}
            return campaign.showsAllBorders || painting.isMissing ? Object.assign(shape, {stroke: String(Qt.darker(point.region.colour, 1.3)), width: 2.5}) : shape
        })
        return chosen.region ? areas.concat([{points: chosen.region.area, stroke: "white", width: 3}]) : areas
    }

    function roadShapes(): var {
        const ends = road => road.ends.map(end => map.points[end])
        const isDrawn = road => campaign ? campaign.showsAllRoads || ends(road).some(point => point.id === chosen.id) : map.drawsRoads || painting.isMissing
        const lines = map.roads.filter(road => isDrawn(road) || Game.showsOverlay).map(road => road.line)
        const shapes = lines.map(points => ({points, isOpen: true, stroke: "#904a3824", width: 9}))
            .concat(lines.map(points => ({points, isOpen: true, isDashed: true, stroke: "#fff3d6", width: 3.5})))
        const march = [campaign?.march?.from, campaign?.march?.to].map(id => map.points.find(point => point.id === id)?.at)
        if (!march[0] || !march[1])
            return shapes
        const arrow = [0.12, 0.85].map(share => march[0].map((from, axis) => from + (march[1][axis] - from) * share))
        return shapes.concat([["white", 18], [campaign.march.colour, 12]].map(pen => ({points: arrow, isOpen: true, hasArrow: true, stroke: pen[0], width: pen[1]})))
    }

    function use(point: var): void {
        if (Game.asking === "place" && point.region?.orders.length > 0)
            orders.open(point)
        else
            Game.choose(point.offer)
    }

    FontMetrics {
        id: metrics

        font.family: Game.font
        font.pixelSize: scene.labelSize
    }

    Cursor {
        id: cursor

        rows: scene.points.filter(point => point.offer >= 0 || (point.region && Game.asking !== "target")).map(point => Object.assign({verb: ""}, point))
        key: [Game.scene.subject, scene.map.spot, Game.menu.kind === "target"].join()
        first: rows.findIndex(point => point.id === scene.map.spot)
        turn: Game.asking === "target" ? "target" : "place"
        placeOf: point => Qt.point(point.at[0], point.at[1])
        onTaken: point => scene.use(point)
    }

    Painting {
        id: painting

        role: "chart"
        extent: Qt.size(Math.max(...scene.map.points.map(point => point.at[0] * 1.04), 0), Math.max(...scene.map.points.map(point => point.at[1] * 1.04), 0))

        Outlines {
            anchors.fill: parent
            shapes: JSON.parse(scene.shapes)
            unit: painting.unit
        }

        MouseArea {
            function regionAt(x: real, y: real): int {
                return cursor.rows.findIndex(point => point.region && Plates.holds(point.region.area, x / painting.unit, y / painting.unit))
            }

            anchors.fill: parent
            enabled: scene.isAsking && scene.campaign !== null
            onClicked: mouse => {
                Game.opened = ""
                cursor.takeAt(regionAt(mouse.x, mouse.y))
            }
        }

        Each {
            id: each

            items: scene.points

            MapPoint {
                required property int index
                readonly property int row: cursor.rows.findIndex(other => other.id === point.id)

                point: each.kept[index]
                x: point.at[0] * painting.unit
                y: point.at[1] * painting.unit
                text: scene.labelOf(point)
                size: scene.labelSize
                plateAt: scene.plates[index] ?? Qt.point(0, 0)
                isCurrent: scene.chosen.id === point.id
                onPointed: {
                    if (row >= 0 && Game.opened === "")
                        cursor.point(row)
                }
                onClicked: {
                    Game.opened = ""
                    cursor.takeAt(row)
                }
            }
        }

        Token {
            unit: painting.unit
            visible: scene.campaign === null
        }
    }

    Part { file: scene.campaign && !Game.isInSheet ? "Council.qml" : "" }

    Panel {
        id: survey

        readonly property var region: scene.chosen.region ?? null

        x: (scene.chosen.at?.[0] ?? 0) * painting.unit > scene.width - 380 ? 20 : scene.width - width - 20
        y: 72
        width: 270
        height: facts.y + facts.height + 14
        visible: region !== null

        Lettering { x: 18; y: 10; width: 234; text: scene.chosen.name ?? ""; color: Game.colours.accent }
        Lettering { x: 18; y: 38; width: 234; text: survey.region?.owner || "—"; size: 17 }
        Facts { id: facts; x: 18; y: 68; width: 234; size: 17; facts: survey.region?.facts ?? [] }
    }

    SideMenu {
        id: side
    }

    Rows {
        x: scene.width - width - 20
        y: 700 - height
        width: 270
        size: 19
        visible: Game.asking === "target"
        rows: Game.menu.kind === "target" ? Game.menu.rows : []
        key: "target"
    }

    Rows {
        id: orders

        function open(point: var): void {
            rows = point.region.orders
            x = Math.min(painting.x + point.at[0] * painting.unit + 50, scene.width - width - 20)
            y = Math.max(Math.min(painting.y + point.at[1] * painting.unit - 40, 700 - 44 * rows.length - 20), 20)
            Game.opened = "orders"
        }

        width: 250
        size: 20
        visible: Game.opened === "orders"
        key: "orders"
        turn: "orders"
        onTaken: Game.opened = ""
    }

    Plate {
        x: (scene.width - width) / 2
        y: 664
        text: Game.asking === "target" ? Game.menu.title + " · " + Game.menu.text : Game.asking === "place" ? Game.scene.description : ""
        widest: scene.width - 680
    }

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (key === "back" && turn === "orders")
                Game.opened = ""
            else if (key === "back" && turn === "target")
                Game.choose(Game.menu.back)
        }
    }
}
