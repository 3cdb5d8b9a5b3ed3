pragma ComponentBehavior: Bound

import QtQuick

// Labels with their values, and how much each would change.
Grid {
    id: grid

    property var facts: []
    property real size: 20

    columns: 1
    columnSpacing: 28
    rowSpacing: 5

    Repeater {
        model: grid.facts

        Item {
            id: line

            required property var modelData
            readonly property real change: modelData.change

            width: (grid.width - (grid.columns - 1) * grid.columnSpacing) / grid.columns
            height: value.height + 4

            Lettering {
                id: label

                width: Math.min(implicitWidth, line.width * 0.6)
                text: line.modelData.label
                size: grid.size
                opacity: 0.7
            }

            Lettering {
                id: value

                x: label.width + 10
                width: line.width - x
                text: (line.change > 0 ? "▲" + line.change + "  " : line.change < 0 ? "▼" + -line.change + "  " : "") + line.modelData.value
                color: line.change > 0 ? "#8fe08f" : line.change < 0 ? "#ff9088" : Game.colours.text
                size: grid.size
                horizontalAlignment: Text.AlignRight
                wrapMode: Text.Wrap
            }

            Rectangle {
                anchors.bottom: parent.bottom
                width: parent.width
                height: 1
                color: Qt.alpha(Game.colours.border, 0.25)
            }
        }
    }
}
