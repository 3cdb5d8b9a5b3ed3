pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// What has been seen of the floor around the party.
Panel {
    id: minimap

    property real angle
    readonly property var map: (Game.showsOverlay ? Game.dungeon.overlay : Game.dungeon.minimap) ?? ({reach: 0, cells: "", marks: []})
    readonly property int side: 2 * map.reach + 1
    readonly property real cell: 13

    width: side * cell + 16
    height: width
    border.width: 1
    visible: map.cells !== ""

    Outlines {
        anchors.fill: parent
        anchors.margins: 8
        unit: minimap.cell
        shapes: minimap.map.cells.split("").map((kind, at) => {
            const [x, y] = [at % minimap.side, Math.floor(at / minimap.side)]
            const fill = kind === "#" ? Qt.alpha(Game.colours.border, 0.3) : kind === "D" ? Game.colours.accent : Qt.alpha(Game.colours.text, 0.62)
            return kind === " " ? null : {points: [[x, y], [x + 0.94, y], [x + 0.94, y + 0.94], [x, y + 0.94]], fill}
        }).filter(shape => shape)
    }

    Repeater {
        model: minimap.map.marks

        Rectangle {
            id: mark

            required property var modelData

            x: (minimap.width - width) / 2 + modelData.x * minimap.cell
            y: (minimap.height - height) / 2 + modelData.y * minimap.cell
            width: minimap.cell
            height: width
            radius: modelData.symbol ? 2 : width / 2
            color: modelData.colour

            Lettering {
                anchors.centerIn: parent
                text: mark.modelData.symbol
                size: 12
                color: "black"
            }
        }
    }

    Outlines {
        anchors.centerIn: parent
        width: 18
        height: 18
        rotation: 90 * minimap.angle
        shapes: [{points: [[9, 1], [16, 16], [9, 12], [2, 16]], fill: "#e8503c", stroke: "white", width: 1.2}]
    }
}
