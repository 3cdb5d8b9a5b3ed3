pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// Each rule: that it fires, or the conditions that are false.
Scroller {
    id: list

    required property var rules

    signal wanted(string verb, string value)

    model: rules.length
    spacing: 4

    delegate: Column {
        id: row

        required property int index
        readonly property var rule: list.rules[index] ?? {id: "", name: "", kind: "", effects: "", misses: [], isWatched: false}
        readonly property bool fires: rule.misses.length === 0

        width: list.width - 8

        RowLayout {
            width: row.width
            height: 24

            Words {
                Layout.preferredWidth: 56
                text: row.rule.kind
                color: !row.fires && row.rule.id ? list.colours.muted : row.rule.kind === "synergy" ? list.colours.good : row.rule.kind === "clash" ? list.colours.warning : list.colours.bad
                font.bold: row.fires
                font.pixelSize: 12
            }

            Words {
                Layout.maximumWidth: row.width - 150
                text: row.fires ? "✓ " + row.rule.name : row.rule.name
                color: row.rule.isWatched ? list.colours.accent : list.colours.text
                font.bold: row.fires

                MouseArea {
                    anchors.fill: parent
                    enabled: row.rule.id !== ""
                    onClicked: list.wanted("show", "kit_rule:" + row.rule.id)
                }
            }

            Words {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: row.fires ? row.rule.effects : ""
                color: list.colours.text
            }

            Chip {
                visible: !row.fires && row.rule.id !== ""
                colours: list.colours
                text: qsTr("Fire it")
                name: qsTr("Fire %1").arg(row.rule.name)
                isFaint: true
                onClicked: list.wanted("example", row.rule.id)
            }
        }

        Repeater {
            model: row.rule.misses

            Words {
                required property string modelData

                x: 61
                width: row.width - x
                text: "✗ " + modelData
                color: list.colours.muted
                font.pixelSize: 12
            }
        }
    }
}
