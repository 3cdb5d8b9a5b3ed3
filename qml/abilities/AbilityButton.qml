import QtQuick
import "../common"

// An ability of the player, with its key, or what is left of its cooldown.
Chip {
    id: button

    required property var ability

    implicitWidth: Math.max(84, Math.min(Math.max(label.implicitWidth, key.implicitWidth) + 18, 180))
    implicitHeight: 38
    name: ability.label
    isOn: ability.isRunning

    Rectangle {
        x: 1
        y: 1
        width: (button.width - 2) * button.ability.cooling
        height: button.height - 2
        radius: 4
        color: button.colours.border
        opacity: 0.7
    }

    Words {
        id: label

        x: 8
        y: 3
        width: button.width - 16
        text: button.ability.label
        color: button.ability.isReady || button.isOn ? button.colours.text : button.colours.muted
    }

    Words {
        id: key

        x: 8
        y: 20
        width: button.width - 16
        visible: !button.ability.wait
        text: button.ability.key
        color: button.colours.muted
        font.pixelSize: 11
    }

    Words {
        x: key.x
        y: key.y
        text: button.ability.wait
        color: button.colours.muted
        font.pixelSize: 11
    }
}
