pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// The arena. The simulation sets the properties down to `isMessageBad`.
Workbench {
    id: screen

    property real time
    property var fighters: []
    property int target
    property var floats: []
    property var sheets: []
    property var abilities: []
    property var awaited: []
    property var explanation: ({title: "", lines: []})
    property var series: []
    property var pad: ({buttons: [], sticks: [], sets: "", held: ""})
    property string platform
    property var platforms: []
    property var effectNames: []
    property var tagNames: []
    property bool usesTab
    property real eventDelay: -1
    property string message
    property bool isMessageBad

    property bool isPaused
    property real speed: 1
    property int tab

    function explain(subject: var): void {
        act("explain", subject)
        tab = 1
    }

    function takeKey(event: var, value: int): void {
        event.accepted = usesTab || (event.key !== Qt.Key_Tab && event.key !== Qt.Key_Backtab)
        if (event.accepted && !event.isAutoRepeat)
            act("device", {key: event.key, scan: event.nativeScanCode, value})
    }

    implicitWidth: 560
    implicitHeight: 640
    Keys.onPressed: event => takeKey(event, 1)
    Keys.onReleased: event => takeKey(event, 0)
    Window.onActiveChanged: if (!Window.active && pad.held !== "") act("release", null)

    Timer {
        property real last
        property real owed

        interval: 16
        repeat: true
        running: screen.visible && !screen.isPaused
        onRunningChanged: last = Date.now()
        onTriggered: {
            const now = Date.now()
            owed += Math.max(0, Math.min(now - last, 100)) * screen.speed
            last = now
            screen.advanced(Math.floor(owed))
            owed %= 1
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 8
        spacing: 5

        Clock {
            bench: screen
            time: screen.time
            eventDelay: screen.eventDelay
            isPaused: screen.isPaused
            speed: screen.speed
            onPauseWanted: isWanted => screen.isPaused = isWanted
            onSpeedWanted: wanted => screen.speed = wanted
        }

        Ground {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(96, Math.min(0.25 * screen.height, 240))
            bench: screen
            fighters: screen.fighters
            target: screen.target
            floats: screen.floats
            awaited: screen.awaited
        }

        Flow {
            Layout.fillWidth: true
            spacing: 4

            Repeater {
                model: screen.abilities.length

                AbilityButton {
                    required property int index

                    colours: screen.colours
                    ability: screen.abilities[index] ?? {name: "", label: "", key: "", wait: "", cooling: 0, isRunning: false, isReady: false}
                    onClicked: {
                        if (!ability.isReady && !ability.isRunning)
                            screen.explain({ability: ability.name})
                        screen.act(ability.isRunning ? "cancel" : "activate", ability.name)
                    }
                }
            }
        }

        Words {
            Layout.fillWidth: true
            Layout.preferredHeight: 34
            objectName: "message"
            text: screen.message || qsTr("Play with the game's own keys, and with the mouse over the arena. Click a value to see how it comes about.")
            color: !screen.message ? screen.colours.muted : screen.isMessageBad ? screen.colours.bad : screen.colours.warning
            wrapMode: Text.Wrap
            font.pixelSize: 12
        }

        Trace {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(0.14 * screen.height, 120)
            visible: screen.height > 420
            colours: screen.colours
            series: screen.series
            time: screen.time
        }

        Line {
            Repeater {
                model: [qsTr("Values"), qsTr("Why"), qsTr("Pad")]

                Chip {
                    required property int index
                    required property string modelData

                    colours: screen.colours
                    text: modelData
                    isOn: screen.tab === index
                    onClicked: screen.tab = index
                }
            }

            Item {
                Layout.fillWidth: true
            }

            Chip {
                id: aim

                Layout.maximumWidth: 0.5 * screen.width
                colours: screen.colours
                name: qsTr("Choose a target")
                text: qsTr("Target: %1").arg(screen.sheets[1]?.name ?? "")
                opensList: true
                onClicked: screen.offer(aim, screen.fighters.map((fighter, value) => ({value, text: fighter.name})), who => screen.act("target", who))
            }
        }

        StackLayout {
            currentIndex: screen.tab

            Row {
                id: both

                spacing: 10

                Repeater {
                    model: ["player", "target"]

                    Sheet {
                        required property int index
                        required property string modelData

                        width: (both.width - both.spacing) / 2
                        height: both.height
                        bench: screen
                        side: modelData
                        sheet: screen.sheets[index] ?? {name: "", rows: []}
                        effectNames: screen.effectNames
                        tagNames: screen.tagNames
                        onExplanationWanted: attribute => screen.explain({attribute, on: side})
                    }
                }
            }

            Why {
                colours: screen.colours
                explanation: screen.explanation
            }

            Pad {
                bench: screen
                pad: screen.pad
                platform: screen.platform
                platforms: screen.platforms
            }
        }
    }
}
