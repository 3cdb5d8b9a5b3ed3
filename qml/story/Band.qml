pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// One unit of a clash: its soldiers, and its leader's card. The first two of a side are its front.
Item {
    id: unit

    required property var band
    readonly property int way: band.side === 0 ? 1 : -1
    readonly property real room: width / 2 - 60
    readonly property real middle: width / 2 - way * (40 + room * (band.place < 2 ? 0.24 : 0.74) + band.place % 2 * 20)
    readonly property real ground: (band.count === 1 ? 560 : band.place % 2 === 0 ? 450 : 640) - (Game.clash.hasLeadersBelow ? 20 : 0)
    property real charge: 1
    property real troops

    onBandChanged: {
        if (band.troops < troops)
            blows.pop(String(troops - band.troops), "white", false)
        troops = band.troops
        charging.duration = band.strikes ? Game.time(0.45) : 0
        charging.restart()
    }

    NumberAnimation { id: charging; target: unit; property: "charge"; from: 0; to: 1 }

    Item {
        x: Math.round(unit.middle + unit.way * 70 * Math.sin(Math.PI * unit.charge))
        y: unit.ground

        Repeater {
            model: Math.min(Math.ceil(unit.band.troops / Game.clash.perSoldier), Game.clash.mostSoldiers)

            Art {
                required property int index
                readonly property int file: index / 3

                x: unit.way * (90 - file * Math.min(38, 220 / Math.ceil(Game.clash.mostSoldiers / 3)) - index % 3 * 12) - width / 2
                y: (index % 3 - 2) * 22 - height
                z: index % 3
                width: 72
                height: 92
                picture: Object.assign({isMirrored: unit.way < 0}, unit.band.soldiers[index % unit.band.soldiers.length])
                role: "soldier"
            }
        }

        Item {
            y: -120
            z: 5

            Blows { id: blows }
        }
    }

    Panel {
        id: card

        readonly property string subject: unit.band.subject

        x: Game.clash.hasLeadersBelow ? unit.width / 2 - unit.way * (10 + (unit.band.place + 0.5) * (width + 6)) - width / 2 : unit.middle - width / 2
        y: Game.clash.hasLeadersBelow ? 636 : unit.ground - 8
        width: Game.clash.hasLeadersBelow ? Math.min(240, (unit.width / 2 - 20) / unit.band.count - 6) : Math.min(250, unit.room / 2 - 8)
        height: 68
        opacity: unit.band.troops > 0 ? 1 : 0.45
        border.color: unit.band.strikes ? Game.colours.cursor : Game.clash.colours[unit.band.side]

        Art { id: face; x: 7; y: 7; width: unit.band.leader ? 54 : 0; height: 54; picture: unit.band.leader; role: unit.band.enemy ? "creature" : "face" }
        Lettering { x: face.width + 16; y: 6; width: card.width - x - 8; text: unit.band.name; size: 18 }

        Gauge {
            x: face.width + 16
            y: 32
            width: card.width - x - 12
            label: unit.band.actor ? unit.band.tactic : ""
            amount: unit.band.troops
            share: unit.band.troops / unit.band.most
            colour: Game.clash.colours[unit.band.side]
        }
    }
}
