pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// A bar for each lever, from 0 to either side, with what adds up to it.
Scroller {
    id: list

    required property var levers
    readonly property real reach: levers.reduce((most, lever) => Math.max(most, Math.abs(lever.total)), 10)

    model: levers.length

    delegate: RowLayout {
        id: row

        required property int index
        readonly property var lever: list.levers[index] ?? {name: "", total: 0, text: "", parts: ""}

        width: list.width - 8

        Words {
            Layout.preferredWidth: 84
            Layout.preferredHeight: 21
            text: row.lever.name
            color: row.lever.parts ? list.colours.text : list.colours.muted
        }

        Rectangle {
            id: track

            Layout.preferredWidth: 0.22 * list.width
            Layout.preferredHeight: 8
            radius: 2
            color: list.colours.line

            Rectangle {
                x: track.width / 2 - (row.lever.total < 0 ? width : 0)
                width: Math.max(1, Math.abs(row.lever.total) / list.reach * track.width / 2)
                height: track.height
                color: row.lever.total > 0 ? list.colours.good : row.lever.total < 0 ? list.colours.bad : list.colours.border
            }
        }

        Words {
            Layout.preferredWidth: 44
            horizontalAlignment: Text.AlignRight
            text: row.lever.parts ? row.lever.text : ""
            color: list.colours.text
            font.bold: true
        }

        Words {
            Layout.fillWidth: true
            text: row.lever.parts
            color: list.colours.muted
            wrapMode: Text.Wrap
            font.pixelSize: 12
        }
    }
}
