pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// The workbench of a loadout. The simulation sets every property that has no `readonly`, but for
// the tab.
Workbench {
    id: screen

    property var places: []
    property var brands: []
    property bool hasItems
    property string balance
    property bool isBalanceForced
    property bool hasTvLights
    property bool isLegal: true
    property string readout
    property var levers: []
    property var rules: []
    property string message
    property int tab
    readonly property var balances: ({balanced: qsTr("Balanced"), noseHeavy: qsTr("Nose-heavy"), tailHeavy: qsTr("Tail-heavy"), unstable: qsTr("Unstable")})
    readonly property var sponsors: brands.filter(brand => brand.isOn).map(brand => brand.text)

    implicitWidth: 540
    implicitHeight: 620

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 8
        spacing: 5

        Scroller {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, 0.42 * screen.height)
            colours: screen.colours
            model: screen.places.length
            spacing: 3

            delegate: Place {
                required property int index

                width: ListView.view.width - 6
                bench: screen
                hasItems: screen.hasItems
                place: screen.places[index] ?? {name: "", item: "", fields: [], isSignature: false, isEmptied: false}
            }
        }

        Line {
            Chip {
                id: sponsor

                Layout.fillWidth: true
                Layout.preferredWidth: 80
                colours: screen.colours
                name: qsTr("Sponsors")
                text: screen.sponsors.length > 0 ? qsTr("Sponsors: %1").arg(screen.sponsors.join(", ")) : qsTr("No sponsor")
                isOn: screen.sponsors.length > 0
                enabled: screen.brands.length > 0
                opensList: true
                onClicked: screen.offer(sponsor, screen.brands.map(brand => ({value: brand.value, text: (brand.isOn ? "✓ " : "") + brand.text})),
                                        brand => screen.act("sponsor", brand))
            }

            Chip {
                id: leaning

                colours: screen.colours
                name: qsTr("Balance")
                text: screen.balances[screen.balance] ?? qsTr("No balance")
                isOn: screen.isBalanceForced
                opensList: true
                onClicked: screen.offer(leaning, screen.choicesOf(screen.balances, qsTr("As the parts have it")),
                                        balance => screen.act("set", {balance}))
            }

            Chip {
                colours: screen.colours
                text: qsTr("TV lights")
                isOn: screen.hasTvLights
                onClicked: screen.act("set", {tvLights: !screen.hasTvLights})
            }
        }

        Words {
            Layout.fillWidth: true
            Layout.preferredHeight: 32
            text: screen.message || (screen.isLegal ? qsTr("The rules are the game's. Items, balance and sums are Lorewright's stand-in.") : qsTr("Illegal: a block fires in this loadout."))
            color: screen.message ? screen.colours.warning : screen.isLegal ? screen.colours.muted : screen.colours.bad
            wrapMode: Text.Wrap
            font.pixelSize: 12
        }

        Line {
            Repeater {
                model: [qsTr("Rules"), qsTr("Levers"), qsTr("Readout")]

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
        }

        StackLayout {
            currentIndex: screen.tab

            Rules {
                colours: screen.colours
                rules: screen.rules
                onWanted: (verb, value) => screen.act(verb, value)
            }

            Levers {
                colours: screen.colours
                levers: screen.levers
            }

            Scroller {
                id: lines

                colours: screen.colours
                model: screen.readout.split("\n")
                spacing: 5

                delegate: Words {
                    required property string modelData

                    width: lines.width - 8
                    text: modelData
                    color: screen.colours.text
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}
