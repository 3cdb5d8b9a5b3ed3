pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// What is in the bag and worn, and then what can be made of it.
Scroller {
    id: list

    required property var bag
    required property var recipes
    readonly property var deeds: ({eat: qsTr("Eat"), read: qsTr("Read"), wear: qsTr("Wear"), take_off: qsTr("Take off")})

    signal wanted(string verb, string id)

    model: bag.length + recipes.length

    delegate: RowLayout {
        id: row

        required property int index
        readonly property bool isItem: index < list.bag.length
        readonly property var entry: (isItem ? list.bag[index] : list.recipes[index - list.bag.length]) ?? {name: ""}

        width: list.width - 8
        height: 28

        Figure {
            Layout.preferredWidth: 20
            Layout.preferredHeight: 20
            visible: row.isItem
            picture: row.entry.picture ?? ""
            name: row.entry.name
        }

        Words {
            text: row.isItem ? row.entry.count + " × " + row.entry.name : qsTr("Recipe: %1").arg(row.entry.name)
            color: list.colours.text
        }

        Words {
            Layout.fillWidth: true
            text: row.entry.worn ? qsTr("worn: %1").arg(row.entry.worn) : (row.entry.objection || "")
            color: list.colours.muted
        }

        Chip {
            colours: list.colours
            visible: text !== ""
            enabled: !row.entry.objection
            text: row.isItem ? (list.deeds[row.entry.verb] || "") : qsTr("Craft")
            name: text + " " + row.entry.name
            onClicked: list.wanted(row.isItem ? row.entry.verb : "craft", row.entry.id)
        }

        Chip {
            colours: list.colours
            visible: row.isItem
            text: qsTr("Drop")
            name: text + " " + row.entry.name
            onClicked: list.wanted("drop", row.entry.id)
        }
    }
}
