pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// The screen of a gathering game. The simulation sets every property that has no `readonly`, but
// for the speed and the tab.
Workbench {
    id: screen

    property var view: ({x: 0, y: 0, width: 1, height: 1, ground: "8"})
    property bool isStandIn
    property var posts: []
    property var signs: []
    property var player: [0, 0]
    property bool isWalking
    property real tick
    property real dayLength: 1
    property string time
    property bool isNight
    property string weather
    property string forcedWeather
    property var inspected: []
    property string inspectedTitle
    property var verdicts: []
    property int firstDay
    property var chart: ({title: "", shares: []})
    property var bag: []
    property var recipes: []
    property var gifts: []
    property int level
    property string burden
    property string message
    property int speed
    property int tab
    readonly property var skies: ({clear: qsTr("Clear"), rain: qsTr("Rain"), fog: qsTr("Fog")})

    function setTime(days: real): void {
        act("set", {tick: Math.round(days * dayLength)})
    }

    implicitWidth: 540
    implicitHeight: 620
    Keys.onUpPressed: act("step", "north")
    Keys.onRightPressed: act("step", "east")
    Keys.onDownPressed: act("step", "south")
    Keys.onLeftPressed: act("step", "west")
    Keys.onSpacePressed: act("gather", "")
    Keys.onReturnPressed: act("inspect", player)

    Timer {
        interval: 40
        repeat: true
        running: screen.speed > 0 || screen.isWalking
        onTriggered: screen.advanced(interval * Math.max(screen.speed, 1))
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 8
        spacing: 5

        Line {
            Words {
                Layout.fillWidth: true
                text: screen.time
                color: screen.colours.text
                font.bold: true
            }

            Repeater {
                id: speeds

                model: [0, 1, 10, 100]

                Chip {
                    required property int modelData

                    colours: screen.colours
                    text: modelData === 0 ? qsTr("Pause") : modelData + "×"
                    isOn: screen.speed === modelData
                    onClicked: screen.speed = modelData
                }
            }

            Chip {
                id: sky

                colours: screen.colours
                name: qsTr("Weather")
                text: screen.forcedWeather ? qsTr("Always %1").arg(screen.forcedWeather) : (screen.skies[screen.weather] || "")
                isOn: screen.forcedWeather !== ""
                opensList: true
                onClicked: screen.offer(sky, screen.choicesOf(screen.skies, qsTr("As the day has it")),
                                        weather => screen.act("set", {weather}))
            }
        }

        Scrubber {
            Layout.fillWidth: true
            colours: screen.colours
            now: screen.tick / screen.dayLength
            onPointed: days => screen.setTime(days)
        }

        Land {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.floor(Math.min((screen.width - 16) / view.width, 0.52 * screen.height / view.height)) * view.height
            view: screen.view
            posts: screen.posts
            signs: screen.signs
            player: screen.player
            inspected: screen.inspected
            tick: screen.tick
            isNight: screen.isNight
            weather: screen.weather
            onPointed: (x, y, goes) => {
                screen.forceActiveFocus()
                screen.act(goes ? "head" : "inspect", [x, y])
                screen.tab = goes || screen.tab === 1 ? screen.tab : 0
            }
        }

        Words {
            Layout.fillWidth: true
            text: (screen.isStandIn ? qsTr("Stand-in map.") + " " : "") + (screen.message || qsTr("Click to ask why. Double-click to go and gather, or use the arrows and Space."))
            color: screen.message ? screen.colours.text : screen.colours.muted
            font.pixelSize: 12
        }

        Line {
            Repeater {
                model: [qsTr("Why"), qsTr("When"), qsTr("Bag")]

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
                id: levels

                colours: screen.colours
                text: qsTr("Level %1").arg(screen.level)
                name: qsTr("Level")
                opensList: true
                onClicked: screen.offer(levels, Array.from({length: 20}, (_, i) => ({value: i + 1, text: String(i + 1)})), level => screen.act("set", {level, skill: level}))
            }

            Chip {
                id: giver

                colours: screen.colours
                text: qsTr("Give")
                opensList: true
                onClicked: screen.offer(giver, screen.gifts, item => screen.act("give", item))
            }
        }

        Words {
            Layout.fillWidth: true
            text: screen.tab === 2 ? screen.burden
                : screen.tab === 1 ? screen.chart.title || qsTr("Open a reaction, or click one under Why.")
                : !screen.inspectedTitle ? qsTr("Click a node, a dig spot or the ground.")
                : screen.verdicts.length > 0 ? screen.inspectedTitle : qsTr("%1: no reaction hangs on it.").arg(screen.inspectedTitle)
            color: screen.colours.muted
        }

        StackLayout {
            currentIndex: screen.tab

            Verdicts {
                colours: screen.colours
                lines: screen.verdicts
                onChosen: reaction => {
                    screen.act("show", "reaction:" + reaction)
                    screen.tab = 1
                }
            }

            Chart {
                colours: screen.colours
                shares: screen.chart.shares
                firstDay: screen.firstDay
                now: screen.tick / screen.dayLength
                onPointed: days => screen.setTime(days)
            }

            Goods {
                colours: screen.colours
                bag: screen.bag
                recipes: screen.recipes
                onWanted: (verb, id) => screen.act(verb, id)
            }
        }
    }
}
