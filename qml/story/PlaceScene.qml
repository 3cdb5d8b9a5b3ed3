pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// A place that is a background, its people and a menu.
Item {
    id: scene

    visible: Game.asking === "place"
    Component.onCompleted: Theatre.standAt("", Qt.point(0, 0))

    Each {
        id: each

        items: Game.people

        Item {
            id: figure

            required property int index
            readonly property var person: each.kept[index]
            readonly property real room: (scene.width - menu.width - 40) / Math.max(each.count, 1)
            readonly property bool isCurrent: person.offer >= 0 && menu.cursor.row.offer === person.offer

            x: 10 + room * (index + 0.5) - width / 2
            y: 720 - height
            z: isCurrent ? 1 : 0
            width: Math.min(1.25 * room, 420)
            height: 590

            Art {
                id: art

                anchors.fill: parent
                picture: figure.person.picture
                role: "person"
            }

            MouseArea {
                x: figure.width / 5
                y: art.area.y
                width: 0.6 * figure.width
                height: art.area.height
                hoverEnabled: true
                onEntered: menu.cursor.point(Math.max(menu.rows.findIndex(row => row.offer === figure.person.offer), 0))
                onClicked: Game.choose(figure.person.offer)
            }

            Plate {
                anchors.horizontalCenter: parent.horizontalCenter
                y: art.area.y - height / 2
                visible: art.area.height > 0
                text: figure.person.name + (figure.person.isMarked ? "  !" : "")
                widest: figure.room - 30
                textColour: figure.isCurrent || figure.person.isMarked ? Game.colours.cursor : Game.colours.text
            }
        }
    }

    Panel {
        x: 20
        y: 700 - height
        z: 2
        width: menu.x - 40
        height: description.height + 32
        visible: description.text !== ""

        Lettering {
            id: description

            x: 24
            y: 16
            width: parent.width - 48
            text: Game.scene.description
            wrapMode: Text.Wrap
            maximumLineCount: 8
        }
    }

    Rows {
        id: menu

        x: scene.width - width - 20
        y: 700 - height
        z: 2
        width: Math.min(380, 0.45 * scene.width)
        rows: Game.menu.kind === "place" ? Game.menu.rows : []
        key: Game.menu.key ?? ""
        turn: "place"
    }

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (turn === "place" && key === "back")
                Game.openMenu()
        }
    }
}
