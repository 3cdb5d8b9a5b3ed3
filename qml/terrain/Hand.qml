pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// What the tool in hand places or casts.
Line {
    id: hand

    required property Workbench bench
    required property string tool
    required property var devices
    required property string deviceName
    required property var elements
    required property var fields
    required property var spell

    component Choice: Chip {
        id: choice

        required property var choices
        required property var take

        colours: hand.bench.colours
        opensList: true
        visible: hand.tool === "cast"
        onClicked: hand.bench.offer(choice, choices, value => hand.bench.act("choose", take.call(null, value)))
    }

    function numbers(values: var): var {
        return values.map(value => ({value, text: String(value)}))
    }

    Words {
        Layout.fillWidth: true
        visible: hand.tool === "walk"
        text: qsTr("Click to go or open, right-click to use. Arrows walk, E uses, Space waits.")
        color: hand.bench.colours.muted
        font.pixelSize: 12
    }

    Choice {
        visible: hand.tool === "place"
        name: qsTr("Device")
        text: hand.deviceName || qsTr("No devices")
        enabled: hand.devices.length > 0
        choices: hand.devices
        take: device => ({device})
    }

    Words {
        Layout.fillWidth: true
        visible: hand.tool === "place"
        text: qsTr("Click a marked cell, or aim with the arrows and press Enter.")
        color: hand.bench.colours.muted
        font.pixelSize: 12
    }

    Choice {
        Layout.fillWidth: true
        Layout.preferredWidth: 70
        name: qsTr("Elements")
        text: hand.spell.elements.join(", ") || qsTr("No element")
        choices: hand.elements.map(value => ({value, text: (hand.spell.elements.includes(value) ? "✓ " : "") + value}))
        take: element => ({elements: hand.spell.elements.includes(element) ? hand.spell.elements.filter(other => other !== element) : hand.spell.elements.concat([element])})
    }

    Choice {
        name: qsTr("Power")
        text: qsTr("Power %1").arg(hand.spell.power)
        choices: hand.numbers([0, 1, 2, 3, 5, 10, 20])
        take: power => ({power})
    }

    Choice {
        name: qsTr("Radius")
        text: qsTr("Radius %1").arg(hand.spell.radius)
        choices: hand.numbers([0, 1, 2, 3, 4, 6, 8])
        take: radius => ({radius})
    }

    Choice {
        Layout.fillWidth: true
        Layout.preferredWidth: 70
        name: qsTr("Field")
        text: hand.spell.fieldName || qsTr("No field")
        choices: Array.of({value: "", text: qsTr("No field")}).concat(hand.fields)
        take: field => ({field})
    }

    Choice {
        visible: hand.tool === "cast" && hand.spell.fieldName !== ""
        name: qsTr("Turns")
        text: qsTr("Lasts %1").arg(hand.spell.turns)
        choices: hand.numbers([1, 2, 3, 5, 10, 30])
        take: turns => ({turns})
    }
}
