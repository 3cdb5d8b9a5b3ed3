pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// Hours across and days down, filled where a reaction holds. A day runs from noon to noon.
Item {
    id: chart

    required property Colours colours
    required property var shares
    required property int firstDay
    required property real now // In days.
    readonly property int inset: 46
    readonly property real cell: (width - inset) / 24
    readonly property real line: Math.min(16, (height - 16) / 7)

    signal pointed(real days)

    Repeater {
        model: 8

        Words {
            required property int index

            x: chart.inset + 3 * index * chart.cell
            text: (12 + 3 * index) % 24 + ":00"
            color: chart.colours.muted
            font.pixelSize: 11
        }
    }

    Repeater {
        model: 7

        Words {
            required property int index

            y: 16 + index * chart.line
            height: chart.line
            text: qsTr("Day %1").arg(chart.firstDay + index)
            color: chart.colours.muted
            font.pixelSize: 11
        }
    }

    Repeater {
        model: 7 * 24

        Rectangle {
            required property int index
            readonly property real share: chart.shares[index] ?? 0

            x: chart.inset + index % 24 * chart.cell
            y: 16 + Math.floor(index / 24) * chart.line
            width: chart.cell - 1
            height: chart.line - 1
            color: share > 0 ? chart.colours.accent : chart.colours.line
            opacity: share > 0 ? 0.3 + 0.7 * share : 1
        }
    }

    Rectangle {
        x: chart.inset + chart.now % 1 * 24 * chart.cell - 1
        y: 14 + (Math.floor(chart.now) - chart.firstDay) * chart.line
        width: 3
        height: chart.line + 3
        color: "#f0802a"
    }

    MouseArea {
        function point(x: real, y: real): void {
            chart.pointed(chart.firstDay + Math.max(0, Math.min(6, Math.floor(y / chart.line))) + Math.max(0, Math.min(0.999, x / width)))
        }

        x: chart.inset
        y: 16
        width: 24 * chart.cell
        height: 7 * chart.line
        objectName: "chart"
        onPressed: mouse => point(mouse.x, mouse.y)
        onPositionChanged: mouse => point(mouse.x, mouse.y)
    }
}
