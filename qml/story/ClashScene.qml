pragma ComponentBehavior: Bound

import QtQuick

// Two armies, the attackers on the left.
Item {
    id: scene

    readonly property var clash: Game.clash
    readonly property var totals: clash.sides.map(side => side.reduce((sum, band) => sum + band.troops, 0))

    Each {
        id: each

        items: scene.clash.sides.reduce((all, bands, side) => all.concat(bands.map((band, place) => Object.assign({side, place, count: bands.length}, band))), [])

        Band {
            required property int index

            band: each.kept[index]
            anchors.fill: parent
            z: band.place % 2
        }
    }

    Panel {
        x: (scene.width - width) / 2
        y: 16
        z: 2
        width: Math.min(620, scene.width - 40)
        height: scene.clash.hasRope ? 72 : 46

        Lettering { y: 9; width: parent.width; text: scene.clash.heading; horizontalAlignment: Text.AlignHCenter }
        Lettering { x: 20; y: 9; text: scene.totals[0]; color: Game.colours.accent }
        Lettering { x: parent.width - width - 20; y: 9; text: scene.totals[1]; color: Game.colours.accent }

        Rectangle {
            x: 20
            y: 46
            width: parent.width - 40
            height: 14
            visible: scene.clash.hasRope
            color: scene.clash.colours[1]

            Rectangle {
                width: parent.width * scene.totals[0] / Math.max(scene.totals[0] + scene.totals[1], 1)
                height: 14
                color: scene.clash.colours[0]

                Behavior on width {
                    enabled: Game.pace > 0

                    NumberAnimation { duration: Game.time(0.4) }
                }

                Rectangle { x: parent.width - 2; y: -3; width: 4; height: 20 }
            }
        }
    }

    Plate {
        x: (scene.width - width) / 2
        y: 100
        z: 2
        text: Game.scene.caption
        size: 22
        widest: 0.7 * scene.width
        wraps: true
    }
}
