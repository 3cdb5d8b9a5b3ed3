pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// What is on one cell, in the order in which it is visited.
Item {
    id: list

    required property Colours colours
    required property var cell
    required property var looks

    Words {
        width: list.width
        height: 20
        text: [qsTr("Cell %1, %2").arg(list.cell.at[0]).arg(list.cell.at[1]),
               list.cell.isSeen ? qsTr("seen") : qsTr("unseen"),
               list.cell.cost === 0 ? qsTr("blocked") : qsTr("step %1").arg(list.cell.cost),
               list.cell.sound < 0 ? qsTr("silent") : qsTr("sound %1").arg(list.cell.sound)].join(" · ")
        color: list.colours.muted
        font.pixelSize: 12
    }

    Scroller {
        anchors.fill: parent
        anchors.topMargin: 22
        colours: list.colours
        model: list.cell.occupants.length
        spacing: 3

        delegate: Item {
            id: line

            required property int index
            readonly property var occupant: list.cell.occupants[index] ?? {look: 0, name: "", layer: "", condition: "", components: ""}
            readonly property var look: list.looks[occupant.look] ?? {glyph: "", colour: "white", ground: "black"}

            width: list.width - 6
            height: Math.max(32, 17 + components.height)
            Accessible.role: Accessible.ListItem
            Accessible.name: [occupant.name, occupant.condition, occupant.components].join(", ")

            Rectangle {
                y: 3
                width: 26
                height: 26
                radius: 4
                color: line.look.ground

                Words {
                    anchors.centerIn: parent
                    text: line.look.glyph
                    color: line.look.colour
                    font.bold: true
                    font.pixelSize: 16
                }
            }

            Words {
                x: 33
                width: parent.width - x
                text: line.occupant.name + (line.occupant.condition ? ", " + line.occupant.condition : "")
                color: list.colours.text
            }

            Words {
                id: components

                x: 33
                y: 16
                width: parent.width - x
                text: line.occupant.components ? line.occupant.layer + ": " + line.occupant.components : qsTr("%1, with no components").arg(line.occupant.layer)
                color: list.colours.muted
                wrapMode: Text.Wrap
                font.pixelSize: 11
            }
        }
    }
}
