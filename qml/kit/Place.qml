pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// One slot: its item, or with no items its fields.
RowLayout {
    id: row

    required property Workbench bench
    required property bool hasItems
    required property var place
    readonly property bool isFilled: place.item !== ""

    spacing: 4

    Words {
        Layout.preferredWidth: 76
        Layout.preferredHeight: 24
        Layout.alignment: Qt.AlignTop
        text: row.place.name
        color: row.place.isEmptied ? row.bench.colours.warning : row.bench.colours.muted
        font.bold: row.place.isEmptied
    }

    Chip {
        id: picker

        Layout.fillWidth: row.hasItems
        Layout.alignment: Qt.AlignTop
        colours: row.bench.colours
        name: row.place.name
        text: row.place.isEmptied ? qsTr("Taken off") : !row.isFilled ? qsTr("Empty") : row.hasItems ? row.place.item : qsTr("Filled")
        isFaint: !row.isFilled
        isOn: row.isFilled && !row.hasItems
        opensList: row.hasItems
        onClicked: {
            if (row.hasItems)
                row.bench.offer(picker, [{value: "", text: qsTr("Empty")}].concat(row.place.choices), id => row.bench.act(id ? "equip" : "unequip", id || row.place.id))
            else
                row.bench.act(row.isFilled ? "unequip" : "fill", row.isFilled ? row.place.id : {slot: row.place.id})
        }

        Rectangle {
            anchors.fill: parent
            radius: 5
            color: row.bench.colours.warning
            opacity: row.place.isEmptied ? 0.25 : 0

            Behavior on opacity {
                NumberAnimation {}
            }
        }
    }

    Chip {
        visible: row.hasItems
        enabled: row.isFilled
        colours: row.bench.colours
        text: qsTr("Signature")
        name: qsTr("Signature %1").arg(row.place.name)
        isOn: row.place.isSignature
        onClicked: row.bench.act("signature", row.place.id)
    }

    Flow {
        Layout.fillWidth: true
        visible: !row.hasItems
        spacing: 3

        Repeater {
            model: row.place.fields.length

            Chip {
                id: chip

                required property int index
                readonly property var field: row.place.fields[index] ?? {name: "", text: ""}

                colours: row.bench.colours
                name: row.place.name + " " + field.name
                text: field.text ? field.name + " " + field.text : field.name
                isFaint: !field.text
                opensList: true
                onClicked: row.bench.offer(chip, [{value: null, text: qsTr("None")}].concat(field.choices),
                                           value => row.bench.act("fill", {slot: row.place.id, [chip.field.name]: value}))
            }
        }
    }
}
