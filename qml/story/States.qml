pragma ComponentBehavior: Bound

import QtQuick

// The states that someone has, with the turns that are left of each.
Flow {
    property alias held: repeater.model

    spacing: 3

    Repeater {
        id: repeater

        Plate {
            required property var modelData
            readonly property string subject: modelData.subject

            text: modelData.turns > 0 ? modelData.text + " " + modelData.turns : modelData.text
            size: 14
            color: modelData.colour
            textColour: color.hslLightness > 0.6 ? "#1c1822" : "white"
        }
    }
}
