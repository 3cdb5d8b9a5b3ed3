pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// What has happened lately, by round. A line leads to the record that did it.
Scroller {
    id: log

    required property var lines

    signal opened(int index)

    model: lines.length
    spacing: 2
    onLinesChanged: Qt.callLater.call(null, () => positionViewAtEnd())
    // The height of a line is known only once it has been wrapped.
    onContentHeightChanged: if (!moving) positionViewAtEnd()

    delegate: MouseArea {
        id: entry

        required property int index
        readonly property var line: log.lines[index] ?? {round: 0, text: "", isProblem: false, isLinked: false}

        width: log.width - 6
        height: words.height
        enabled: line.isLinked
        hoverEnabled: true
        cursorShape: line.isLinked ? Qt.PointingHandCursor : Qt.ArrowCursor
        Accessible.role: Accessible.Link
        Accessible.name: line.text
        onClicked: log.opened(index)

        Words {
            width: 24
            horizontalAlignment: Text.AlignRight
            text: entry.line.round
            color: log.colours.muted
            font.pixelSize: 12
        }

        Words {
            id: words

            x: 30
            width: parent.width - x
            text: entry.line.text
            color: entry.line.isProblem ? log.colours.bad : entry.line.isLinked ? log.colours.accent : log.colours.text
            wrapMode: Text.Wrap
            font.pixelSize: 12
            font.underline: entry.containsMouse
        }
    }

    Words {
        x: 8
        y: 2
        width: log.width - x
        visible: log.lines.length === 0
        text: qsTr("What each component does will be listed here. Click a line to edit its record.")
        color: log.colours.muted
        wrapMode: Text.Wrap
        font.pixelSize: 12
    }
}
