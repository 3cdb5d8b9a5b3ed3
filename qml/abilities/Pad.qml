pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// Every input of the platform's mappings, for devices that are not at hand.
Flickable {
    id: board

    required property Workbench bench
    required property var pad
    required property string platform
    required property var platforms
    readonly property Colours colours: bench.colours

    contentHeight: content.height
    boundsBehavior: Flickable.StopAtBounds
    clip: true

    Column {
        id: content

        width: board.width
        spacing: 6

        Line {
            width: content.width

            Chip {
                id: choice

                colours: board.colours
                name: qsTr("Platform")
                text: board.platform
                enabled: board.platforms.length > 1
                opensList: true
                onClicked: board.bench.offer(choice, board.platforms.map(value => ({value, text: value})), platform => board.bench.act("set", {platform}))
            }

            Words {
                Layout.fillWidth: true
                Layout.leftMargin: 4
                text: board.pad.sets ? qsTr("On: %1").arg(board.pad.sets) : qsTr("No action set is on.")
                color: board.colours.muted
            }

            Words {
                Layout.maximumWidth: 0.5 * board.width
                text: board.pad.held
                color: board.colours.accent
            }
        }

        Flow {
            width: content.width
            spacing: 4

            Repeater {
                model: board.pad.buttons.length

                Chip {
                    id: key

                    required property int index
                    readonly property var button: board.pad.buttons[index] ?? {input: "", label: "", isDown: false}

                    function toggle(): void {
                        board.bench.act(button.isDown ? "release" : "press", button.input)
                    }

                    colours: board.colours
                    name: button.input
                    text: button.label
                    isOn: button.isDown
                    onClicked: toggle()

                    MouseArea {
                        anchors.fill: parent
                        acceptedButtons: Qt.LeftButton | Qt.RightButton
                        preventStealing: true
                        onPressed: event => event.button === Qt.LeftButton ? board.bench.act("press", key.button.input) : key.toggle()
                        onReleased: event => {
                            if (event.button === Qt.LeftButton)
                                board.bench.act("release", key.button.input)
                        }
                    }
                }
            }
        }

        Flow {
            width: content.width
            spacing: 10

            Repeater {
                model: board.pad.sticks.length

                Stick {
                    required property int index

                    colours: board.colours
                    stick: board.pad.sticks[index] ?? {across: "", up: "", label: ""}
                    onPushed: axes => board.bench.act("press", axes)
                }
            }
        }

        Words {
            width: content.width
            text: board.pad.buttons.length > 0 ? qsTr("A right click keeps a button down, for a chord.") : board.pad.sticks.length > 0 ? "" : qsTr("No mapping binds an input yet.")
            color: board.colours.muted
            font.pixelSize: 11
        }
    }
}
