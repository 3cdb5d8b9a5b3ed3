pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// How a value comes about, line by line, or which tests an ability passes.
Item {
    id: why

    required property Colours colours
    required property var explanation

    Words {
        id: title

        width: why.width
        text: why.explanation.title || qsTr("Click an attribute under Values, or an ability that is not ready.")
        color: why.explanation.title ? why.colours.text : why.colours.muted
        font.bold: why.explanation.title !== ""
        wrapMode: Text.Wrap
    }

    Scroller {
        anchors.fill: parent
        anchors.topMargin: title.height + 5
        colours: why.colours
        model: why.explanation.lines.length

        delegate: Item {
            id: step

            required property int index
            readonly property var line: why.explanation.lines[index] ?? {label: "", amount: "", result: "", isMinor: false, isBad: false}
            readonly property color ink: line.isBad ? why.colours.bad : line.isMinor ? why.colours.muted : why.colours.text

            width: why.width - 8
            height: 20

            Words {
                x: step.line.isMinor && step.line.amount ? 16 : 0
                width: step.width - 150 - x
                text: step.line.label
                color: step.ink
            }

            Words {
                x: step.width - 74 - width
                text: step.line.amount
                color: step.ink
            }

            Words {
                x: step.width - width
                text: step.line.result
                color: step.ink
                font.bold: true
            }
        }
    }
}
