pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// A member of the party: face, health, states and meters.
Panel {
    id: card

    required property var member
    property bool isSmall
    property bool isLit: member.isActive
    readonly property string subject: member.subject

    width: isSmall ? 230 : 290
    height: (isSmall ? 76 : 116) + (member.meters.length > 0 ? meters.height + 4 : 0)
    border.color: isLit ? Game.colours.cursor : member.colour || Qt.alpha(Game.colours.border, 0.7)
    border.width: isLit ? 3 : 1

    Art {
        id: face

        x: 9
        y: 9
        width: card.isSmall ? 58 : Math.min(98, 0.34 * card.width)
        height: width
        picture: Object.assign({hint: card.member.name}, card.member.face, card.member.isDown ? {brightness: 0.35} : {})
        role: "face"
    }

    Column {
        x: face.width + 20
        y: card.isSmall ? 5 : 9
        width: card.width - x - 12
        spacing: card.isSmall ? 1 : 5

        Lettering {
            width: parent.width - level.width - 4
            text: card.member.name
            size: card.isSmall ? 17 : 21
            color: card.member.isDown ? "#ff9088" : Game.colours.text

            Lettering {
                id: level

                x: parent.width + 4
                anchors.baseline: parent.baseline
                text: Game.words.level + " " + card.member.level
                size: 14
                opacity: 0.7
            }
        }

        Gauge {
            width: parent.width
            label: Game.words.hp
            amount: card.member.hp + "/" + card.member.mhp
            share: card.member.hp / card.member.mhp
            colour: share < 0.25 ? "#e8685c" : share < 0.5 ? "#e8c05c" : "#6cc56f"
            size: card.isSmall ? 14 : 16
        }

        Gauge {
            width: parent.width
            visible: card.member.mmp > 0
            label: card.isSmall ? "" : Game.words.mp
            amount: card.isSmall ? "" : card.member.mp + "/" + card.member.mmp
            share: card.member.mp / card.member.mmp
            colour: "#5aa2e8"
            size: 16
        }
    }

    Meters {
        id: meters

        x: 12
        y: card.isSmall ? 72 : 110
        width: card.width - 24
        size: 13
        meters: card.member.meters
    }

    States {
        x: card.isSmall ? card.width + 4 : 8
        y: card.isSmall ? 4 : -height + 6
        width: card.width - 16
        held: card.member.states
    }

    Repeater {
        model: Game.scene.kind === "battle" ? card.member.sparks.reduce((all, kind) => all.concat(Array(kind.count).fill(kind)), []) : []

        Rectangle {
            id: spark

            required property var modelData
            required property int index
            property real time
            readonly property real age: (time + index * 0.618) % 1

            x: card.width * ((0.1 + index * 0.377) % 1)
            y: 20 - age * modelData.rise
            width: 2 * modelData.size
            height: width
            radius: width / 2
            color: modelData.colour
            opacity: 1 - age

            NumberAnimation on time {
                from: 0
                to: 1
                duration: 1000 * spark.modelData.rise / spark.modelData.speed
                loops: Animation.Infinite
                running: Theatre.isPlaying
            }
        }
    }
}
