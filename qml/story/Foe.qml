import QtQuick
import Lorewright.Story

// An enemy, with its name, health and states at its feet.
Item {
    id: body

    required property var foe
    property bool isAimedAt
    readonly property string subject: foe.subject

    // What it is doing, from 0 to 1: lunging, or reeling from a blow.
    property bool isReeling
    property real motion: 1

    signal pointed
    signal clicked

    opacity: foe.isDown ? 0 : 1
    visible: opacity > 0

    Behavior on opacity {
        enabled: Game.pace > 0

        SequentialAnimation {
            PauseAnimation { duration: Game.time(body.foe.isDown ? 0 : 0.5) }
            NumberAnimation { duration: Game.time(0.55); easing.type: Easing.InQuart }
        }
    }

    NumberAnimation { id: moving; target: body; property: "motion"; from: 0; to: 1 }

    Connections {
        target: Game

        function onCued(cue: var): void {
            if (cue.fighter !== body.foe.fighter || (cue.kind !== "move" && cue.what !== "damage"))
                return
            body.isReeling = cue.kind === "hit"
            moving.duration = Game.time(0.32)
            moving.restart()
        }
    }

    Rectangle {
        x: (body.width - width) / 2
        y: body.height - 26
        width: 0.6 * art.area.width
        height: 24
        radius: 12
        color: body.isAimedAt ? Qt.alpha(Game.colours.cursor, 0.7) : "#40000000"
    }

    Art {
        id: art

        x: Math.round((body.width - width) / 2 + (body.isReeling ? 16 * (1 - body.motion) * Math.sin(6 * Math.PI * body.motion) : 0))
        y: body.isReeling ? 0 : Math.round(26 * Math.sin(Math.PI * body.motion))
        width: Math.max(body.width, body.height)
        height: body.height
        picture: body.foe.picture
        role: "creature"
    }

    Lettering {
        y: art.area.y - 26
        width: body.width
        visible: body.isAimedAt
        text: "▼"
        size: 32
        color: Game.colours.cursor
        isEdged: true
        horizontalAlignment: Text.AlignHCenter
    }

    Panel {
        id: plate

        x: (body.width - width) / 2
        y: body.height + 2
        width: Math.min(body.width - 8, body.foe.isBoss ? 300 : 190)
        height: lines.height + 15
        radius: 9
        border.width: body.isAimedAt ? 2 : 1
        border.color: body.isAimedAt ? Game.colours.cursor : Qt.alpha(Game.colours.border, 0.6)

        Column {
            id: lines

            x: 10
            y: 5
            width: plate.width - 20
            spacing: 2

            Lettering { width: lines.width; visible: text !== ""; text: body.foe.title; size: 14; color: Game.colours.accent; horizontalAlignment: Text.AlignHCenter }
            Lettering { width: lines.width; text: body.foe.name; size: 18; horizontalAlignment: Text.AlignHCenter }
            Gauge { width: lines.width; share: body.foe.hp / body.foe.mhp; colour: "#e8685c" }
        }
    }

    States {
        x: plate.x
        y: plate.y - height - 2
        width: plate.width
        held: body.foe.states
    }

    MouseArea {
        anchors.fill: parent
        enabled: Game.asking === "aim"
        hoverEnabled: true
        onEntered: body.pointed()
        onClicked: body.clicked()
    }

    Blows {
        fighter: body.foe.fighter
    }
}
