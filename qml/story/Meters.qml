pragma ComponentBehavior: Bound

import QtQuick

// The game's own meters, one under another.
Column {
    id: column

    property alias meters: each.items
    property real size: 15

    spacing: 4

    Each {
        id: each

        Gauge {
            required property int index
            readonly property var meter: each.kept[index]

            width: column.width
            size: column.size
            label: meter.label
            amount: meter.text
            share: meter.share
            colour: meter.colour
            marks: meter.marks
        }
    }
}
