pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// Each reaction of one anchor, and under it each condition with what it found.
Scroller {
    id: list

    required property var lines

    signal chosen(string reaction)

    // A count keeps the delegates, and the place in the list, while the clock changes their text.
    model: lines.length

    delegate: Item {
        id: row

        required property int index
        readonly property var line: list.lines[index] ?? {text: "", actual: "", reaction: "", holds: false}
        readonly property bool isReaction: line.reaction !== ""

        width: list.width - 8
        height: 21

        Words {
            x: row.isReaction ? 0 : 16
            height: parent.height
            text: row.line.holds ? "✓" : "✗"
            color: row.line.holds ? list.colours.good : list.colours.bad
            font.bold: true
        }

        Words {
            x: row.isReaction ? 18 : 34
            width: parent.width - x - actual.width - 8
            height: parent.height
            text: row.line.text
            color: row.isReaction ? list.colours.accent : list.colours.text
            font.bold: row.isReaction
        }

        Words {
            id: actual

            anchors.right: parent.right
            height: parent.height
            text: row.line.actual
            color: list.colours.muted
        }

        MouseArea {
            anchors.fill: parent
            enabled: row.isReaction
            onClicked: list.chosen(row.line.reaction)
        }
    }
}
