import QtQuick
import "../common"

// One who stands in the arena, around the point where they stand.
Item {
    id: figure

    required property Colours colours
    required property var fighter
    required property bool isPlayer
    required property bool isTarget

    Rectangle {
        anchors.centerIn: parent
        width: 34
        height: width
        radius: width / 2
        visible: figure.isTarget
        color: "transparent"
        border.color: figure.colours.bad
        border.width: 2
    }

    Rectangle {
        anchors.centerIn: parent
        width: 24
        height: width
        radius: width / 2
        color: figure.isPlayer ? figure.colours.accent : figure.colours.muted
        opacity: figure.fighter.health === 0 ? 0.3 : 1
        border.color: figure.colours.warning
        border.width: figure.fighter.cues ? 3 : 0
    }

    Rectangle {
        x: -width / 2
        y: -26
        width: 40
        height: 5
        radius: 2
        visible: figure.fighter.health >= 0
        color: figure.colours.border

        Rectangle {
            width: parent.width * figure.fighter.health
            height: parent.height
            radius: 2
            color: figure.fighter.health > 0.3 ? figure.colours.good : figure.colours.bad
        }
    }

    Column {
        x: -width / 2
        y: 18
        width: 110

        Words {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            visible: !figure.isPlayer
            text: figure.fighter.name
            color: figure.colours.text
            font.pixelSize: 11
        }

        Words {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: figure.fighter.cues
            color: figure.colours.warning
            font.pixelSize: 11
        }
    }
}
