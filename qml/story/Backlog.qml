pragma ComponentBehavior: Bound

import QtQuick

// The lines that have been read.
Rectangle {
    id: backlog

    color: Qt.alpha(Game.colours.window, 0.95)

    MouseArea {
        anchors.fill: parent
        onClicked: Game.opened = ""
    }

    ListView {
        id: list

        anchors.fill: parent
        anchors.margins: 70
        clip: true
        spacing: 18
        verticalLayoutDirection: ListView.BottomToTop
        boundsBehavior: Flickable.StopAtBounds
        model: Game.backlog.slice().reverse()

        delegate: Item {
            id: line

            required property var modelData

            width: list.width
            height: words.height

            Lettering {
                width: 190
                text: line.modelData.who
                color: Game.colours.accent
                horizontalAlignment: Text.AlignRight
            }

            Lettering {
                id: words

                x: 214
                width: line.width - x
                text: line.modelData.text
                wrapMode: Text.Wrap
            }
        }
    }

    Lettering { x: 40; y: 22; text: Game.words.backlog; size: 28; color: Game.colours.accent }
    Button { x: backlog.width - width - 30; y: 668; text: Game.words.back; onClicked: Game.opened = "" }

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (turn === "backlog" && (key === "up" || key === "down"))
                list.flick(0, key === "up" ? 700 : -700)
            else if (turn === "backlog")
                Game.opened = ""
        }
    }
}
