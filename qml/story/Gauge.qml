pragma ComponentBehavior: Bound

import QtQuick

// A bar with a name over its left end and an amount over its right.
Item {
    id: gauge

    property string label
    property string amount
    property real share
    property color colour: "#6cc56f"
    property real size: 15
    property var marks: []

    height: (label || amount ? 1.25 * size : 0) + 7

    Lettering {
        width: parent.width - value.width - 6
        text: gauge.label
        size: gauge.size
        opacity: 0.75
    }

    Lettering {
        id: value

        anchors.right: parent.right
        text: gauge.amount
        size: gauge.size
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 7
        radius: 3
        color: "#80000000"

        Rectangle {
            property real share: Math.max(0, Math.min(gauge.share || 0, 1))

            width: parent.width * share
            height: 7
            radius: 3
            color: gauge.colour

            Behavior on share {
                enabled: Game.pace > 0

                NumberAnimation { duration: Game.time(0.25) }
            }
        }

        Repeater {
            model: gauge.marks

            Rectangle {
                required property real modelData

                x: Math.min(modelData, 1) * gauge.width - 1
                width: 2
                height: 7
            }
        }
    }
}
