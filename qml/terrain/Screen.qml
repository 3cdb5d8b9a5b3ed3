pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// A sandbox for cells. The simulation sets every property that has no `readonly`, but for the two
// overlays.
Workbench {
    id: screen

    property var looks: []
    property var map: ({x: 0, y: 0, width: 1, height: 1, player: [0, 0]})
    property var cell: ({at: [0, 0], occupants: [], isSeen: false, isUsable: false, cost: 0, sound: 0})
    property string title
    property int floor
    property real seed
    property var rooms: []
    property int round
    property string condition
    property bool isOver
    property int forcingNoise
    property string tool: "walk"
    property var devices: []
    property string deviceName
    property var elements: []
    property var fields: []
    property var spell: ({elements: [], power: 0, radius: 0, fieldName: "", turns: 0})
    property string advice
    property string refusal
    property var recent: []
    property bool showsSight: true
    property string overlay
    readonly property var steps: ({n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0], ne: [1, -1], se: [1, 1], sw: [-1, 1], nw: [-1, -1]})
    readonly property var arrows: ({
        [Qt.Key_Up]: "n", [Qt.Key_Right]: "e", [Qt.Key_Down]: "s", [Qt.Key_Left]: "w",
        [Qt.Key_PageUp]: "ne", [Qt.Key_PageDown]: "se", [Qt.Key_End]: "sw", [Qt.Key_Home]: "nw",
        [Qt.Key_8]: "n", [Qt.Key_6]: "e", [Qt.Key_2]: "s", [Qt.Key_4]: "w",
        [Qt.Key_9]: "ne", [Qt.Key_3]: "se", [Qt.Key_1]: "sw", [Qt.Key_7]: "nw"})
    readonly property var commands: ({
        [Qt.Key_Space]: () => act("wait", ""),
        [Qt.Key_E]: () => act("interact", cell.isUsable ? cell.at : ""),
        [Qt.Key_Return]: () => act("click", cell.at),
        [Qt.Key_Enter]: () => act("click", cell.at),
        [Qt.Key_Escape]: () => take("walk"),
        [Qt.Key_W]: () => take("walk"),
        [Qt.Key_P]: () => take("place"),
        [Qt.Key_C]: () => take("cast"),
        [Qt.Key_V]: () => showsSight = !showsSight,
        [Qt.Key_S]: () => toggle("sound"),
        [Qt.Key_M]: () => toggle("cost"),
        [Qt.Key_Plus]: () => view.zoomBy(1),
        [Qt.Key_Equal]: () => view.zoomBy(1),
        [Qt.Key_Minus]: () => view.zoomBy(-1)})

    function take(wanted: string): void {
        act("choose", {tool: wanted})
        act("look", "")
    }

    function toggle(wanted: string): void {
        overlay = overlay === wanted ? "" : wanted
    }

    function places(): var {
        const floors = Array.from({length: 50}, (_, i) => ({value: {floor: i + 1}, text: qsTr("Floor %1").arg(i + 1)}))
        return rooms.map(room => ({value: {room}, text: room})).concat(floors)
    }

    implicitWidth: 560
    implicitHeight: 620

    // With Shift, or with a tool in hand, the keys that walk move the pointer.
    Keys.onPressed: event => {
        const direction = arrows[event.key]
        event.accepted = !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier)) && (event.key in arrows || event.key in commands)
        if (event.accepted && direction && (tool !== "walk" || (event.modifiers & Qt.ShiftModifier)))
            act("look", cell.at.map((from, axis) => Math.max(from + steps[direction][axis], 0)))
        else if (event.accepted && direction)
            act("move", direction)
        else if (event.accepted)
            commands[event.key].call(null)
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 8
        spacing: 5

        Line {
            Chip {
                id: place

                Layout.maximumWidth: 200
                colours: screen.colours
                name: qsTr("Place to play in")
                text: screen.title
                opensList: true
                onClicked: screen.offer(place, screen.places(), where => screen.act("go", where))
            }

            Chip {
                colours: screen.colours
                text: qsTr("Next seed")
                visible: screen.floor > 0
                onClicked: screen.act("go", {seed: screen.seed + 1})
            }

            Repeater {
                model: [{steps: -1, text: "−", name: qsTr("Zoom out")}, {steps: 1, text: "+", name: qsTr("Zoom in")}]

                Chip {
                    required property var modelData

                    colours: screen.colours
                    name: modelData.name
                    text: modelData.text
                    onClicked: view.zoomBy(modelData.steps)
                }
            }

            Words {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: qsTr("Round %1 · %2").arg(screen.round).arg(screen.isOver ? qsTr("the player is dead") : screen.condition)
                color: screen.isOver ? screen.colours.bad : screen.colours.text
                font.bold: true
            }
        }

        Line {
            Repeater {
                model: [{tool: "walk", text: qsTr("Walk")}, {tool: "place", text: qsTr("Place")}, {tool: "cast", text: qsTr("Cast")}]

                Chip {
                    required property var modelData

                    colours: screen.colours
                    text: modelData.text
                    isOn: screen.tool === modelData.tool
                    onClicked: screen.take(modelData.tool)
                }
            }

            Words {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: qsTr("Show")
                color: screen.colours.muted
            }

            Chip {
                colours: screen.colours
                text: qsTr("Sight")
                isOn: screen.showsSight
                onClicked: screen.showsSight = !screen.showsSight
            }

            Repeater {
                model: [{overlay: "sound", text: qsTr("Sound")}, {overlay: "cost", text: qsTr("Movement cost")}]

                Chip {
                    required property var modelData

                    colours: screen.colours
                    text: modelData.text
                    isOn: screen.overlay === modelData.overlay
                    onClicked: screen.toggle(modelData.overlay)
                }
            }
        }

        Hand {
            bench: screen
            tool: screen.tool
            devices: screen.devices
            deviceName: screen.deviceName
            elements: screen.elements
            fields: screen.fields
            spell: screen.spell
        }

        Floor {
            id: view

            Layout.fillWidth: true
            Layout.fillHeight: true
            map: screen.map
            looks: screen.looks
            pointed: screen.cell.at
            showsSight: screen.showsSight
            overlay: screen.overlay
            onHovered: cell => screen.act("look", cell)
            onClicked: (cell, uses) => {
                screen.forceActiveFocus()
                screen.act(uses ? "interact" : "click", cell)
            }
        }

        Words {
            Layout.fillWidth: true
            Layout.preferredHeight: 36
            text: screen.refusal || (screen.overlay === "sound" ? qsTr("What a noise pays to get there from the player. A step carries 3, a door 4, a blow or a spell 6, and forcing %1.").arg(screen.forcingNoise)
                                     : screen.overlay === "cost" ? qsTr("The turns that a step into each cell takes, where that is more than 1. Red is blocked.")
                                     : screen.advice)
            color: screen.refusal ? screen.colours.warning : screen.colours.text
            wrapMode: Text.Wrap
            font.pixelSize: 12
        }

        Line {
            Layout.preferredHeight: Math.min(132, 0.22 * screen.height)

            Occupants {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 4
                colours: screen.colours
                cell: screen.cell
                looks: screen.looks
            }

            Log {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 5
                colours: screen.colours
                lines: screen.recent
                onOpened: index => screen.act("open", index)
            }
        }

        Words {
            Layout.fillWidth: true
            text: qsTr("The components are the game's. Rounds, sight, sound and floors are Lorewright's stand-in.")
            color: screen.colours.muted
            font.pixelSize: 11
        }
    }
}
