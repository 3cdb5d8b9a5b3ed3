pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// The resources, effects, tags and other attributes of the player or of the target.
Item {
    id: page

    required property Workbench bench
    required property string side
    required property var sheet
    required property var effectNames
    required property var tagNames
    readonly property Colours colours: bench.colours

    signal explanationWanted(string attribute)

    function offer(anchor: Item, names: var, verb: string, key: string): void {
        bench.offer(anchor, names.map(value => ({value, text: value})), name => bench.act(verb, {[key]: name, on: side}))
    }

    Line {
        id: heading

        width: page.width - 6

        Words {
            Layout.fillWidth: true
            text: page.sheet.name
            color: page.colours.text
            font.bold: true
        }

        Chip {
            id: apply

            colours: page.colours
            name: page.side === "player" ? qsTr("Apply an effect to the player") : qsTr("Apply an effect to the target")
            text: qsTr("Apply")
            onClicked: page.offer(apply, page.effectNames, "apply", "effect")
        }

        Chip {
            id: grant

            colours: page.colours
            name: page.side === "player" ? qsTr("Grant the player a tag") : qsTr("Grant the target a tag")
            text: qsTr("Tag")
            onClicked: page.offer(grant, page.tagNames, "grant", "tag")
        }
    }

    // The model grows in steps, since each new one scrolls the list back to its top.
    Scroller {
        anchors.fill: parent
        anchors.topMargin: heading.height + 4
        colours: page.colours
        model: 16 * Math.ceil(page.sheet.rows.length / 16)

        delegate: SheetRow {
            required property int index

            width: page.width - 6
            colours: page.colours
            row: page.sheet.rows[index] ?? {type: "", name: "", label: "", text: "", share: -1}
            objectName: page.side + "." + row.name
            onClicked: page.explanationWanted(row.name)
            onDismissed: page.bench.act(row.type === "tag" ? "revoke" : "remove", {[row.type]: row.name, on: page.side})
        }
    }
}
