pragma ComponentBehavior: Bound

import QtQuick

// A list to choose from, over the whole screen. Typing narrows it.
MouseArea {
    id: menu

    required property Colours colours
    property var choices: []
    property var take
    property string typed
    readonly property var shown: choices.filter(choice => choice.text.toLowerCase().includes(typed.toLowerCase()))

    signal closed

    function open(anchor: Item, offered: var, taker: var): void {
        const corner = anchor.mapToItem(menu, 0, anchor.height + 2)
        choices = offered
        take = taker
        typed = ""
        box.width = Math.min(Math.max(anchor.width, 220), width - 8)
        box.x = Math.min(corner.x, width - box.width - 4)
        box.y = Math.max(4, Math.min(corner.y, height - box.height - 4))
        visible = true
        forceActiveFocus()
    }

    function close(index: int): void {
        visible = false
        closed()
        if (shown[index])
            take.call(null, shown[index].value)
    }

    visible: false
    onClicked: close(-1)
    Keys.onUpPressed: list.decrementCurrentIndex()
    Keys.onDownPressed: list.incrementCurrentIndex()
    Keys.onReturnPressed: close(list.currentIndex)
    Keys.onEscapePressed: close(-1)
    Keys.onPressed: event => {
        typed = event.key === Qt.Key_Backspace ? typed.slice(0, -1) : event.text >= " " ? typed + event.text : typed
        event.accepted = true
    }

    Rectangle {
        id: box

        height: Math.min(24 * Math.max(menu.choices.length, 1) + 32, menu.height - 8, 330)
        color: menu.colours.surface
        border.color: menu.colours.border
        radius: 5

        Words {
            x: 10
            y: 4
            width: parent.width - 20
            height: 22
            text: menu.typed || qsTr("Type to search")
            color: menu.typed ? menu.colours.text : menu.colours.muted
        }

        ListView {
            id: list

            anchors.fill: parent
            anchors.margins: 4
            anchors.topMargin: 28
            clip: true
            model: menu.shown
            highlightMoveDuration: 0

            delegate: Rectangle {
                id: line

                required property int index
                required property var modelData

                width: list.width
                height: 24
                radius: 4
                color: ListView.isCurrentItem ? menu.colours.selection : "transparent"

                Words {
                    anchors.fill: parent
                    anchors.leftMargin: 6
                    text: line.modelData.text
                    color: menu.colours.text
                }

                MouseArea {
                    anchors.fill: parent
                    hoverEnabled: true
                    onPositionChanged: list.currentIndex = line.index
                    onClicked: menu.close(line.index)
                }
            }
        }
    }
}
