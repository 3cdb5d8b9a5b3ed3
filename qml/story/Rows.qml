pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// A list to choose from, by mouse or keys.
Panel {
    id: panel

    readonly property alias cursor: cursor
    property alias rows: cursor.rows
    property alias key: cursor.key
    property alias turn: cursor.turn
    property real size: 22
    property real tallest: 560
    property bool isCentred
    property bool showsCursor: turn !== ""

    signal taken(var row)

    visible: rows.length > 0
    height: Math.min(column.height + 20, tallest)
    onTaken: row => Game.take(row)

    Cursor {
        id: cursor

        onTaken: row => panel.taken(row)
        onIndexChanged: Qt.callLater(scroller.follow) // qmllint disable type
    }

    Flickable {
        id: scroller

        function follow(): void {
            const item = each.itemAt(cursor.index)
            if (item)
                contentY = Math.max(Math.min(contentY, item.y), item.y + item.height - height)
        }

        anchors.fill: parent
        anchors.margins: 10
        contentHeight: column.height
        interactive: contentHeight > height + 1
        boundsBehavior: Flickable.StopAtBounds
        clip: interactive
        onContentHeightChanged: returnToBounds()

        Column {
            id: column

            width: scroller.width

            Each {
                id: each

                items: cursor.rows

                Item {
                    id: line

                    required property int index
                    readonly property var row: each.kept[index]
                    readonly property bool opensGroup: (row.group ?? "") !== "" && row.group !== each.kept[index - 1]?.group
                    readonly property bool isCurrent: index === cursor.index && (panel.showsCursor || mouse.containsMouse)
                    readonly property string subject: row.subject ?? ""

                    width: column.width
                    height: body.y + body.height

                    Lettering {
                        x: 14
                        y: 8
                        visible: line.opensGroup
                        text: line.row.group ?? ""
                        size: 0.75 * panel.size
                        color: Game.colours.accent
                    }

                    Rectangle {
                        id: body

                        objectName: line.row.label || line.row.text
                        y: line.opensGroup ? panel.size + 12 : 0
                        width: line.width
                        height: Math.max(label.height + 0.65 * panel.size, face.visible ? 56 : 0)
                        radius: 8
                        color: line.isCurrent ? Qt.alpha(Game.colours.cursor, 0.2) : "transparent"
                        border.color: line.isCurrent ? Qt.alpha(Game.colours.cursor, 0.7) : "transparent"
                        Accessible.role: Accessible.MenuItem
                        Accessible.name: objectName

                        Art {
                            id: face

                            x: 8
                            anchors.verticalCenter: parent.verticalCenter
                            width: 46
                            height: 46
                            visible: Boolean(line.row.face)
                            picture: line.row.face
                            role: "round"
                        }

                        Lettering {
                            id: label

                            x: face.visible ? 66 : 14
                            anchors.verticalCenter: parent.verticalCenter
                            width: note.x - x - (note.text ? 10 : 0)
                            text: line.row.text
                            size: panel.size
                            color: line.row.colour || (line.isCurrent ? Game.colours.cursor : Game.colours.text)
                            opacity: cursor.canTake(line.row) || line.row.isWorn ? (line.row.isRead ? 0.7 : 1) : 0.45
                            horizontalAlignment: panel.isCentred ? Text.AlignHCenter : Text.AlignLeft
                            wrapMode: Text.Wrap
                        }

                        Lettering {
                            id: note

                            x: body.width - width - 14
                            anchors.verticalCenter: parent.verticalCenter
                            width: Math.min(implicitWidth, body.width / 2)
                            text: line.row.isMarked ? "!" : line.row.isWorn ? "✓" : line.row.note ?? ""
                            size: 0.9 * panel.size
                            font.bold: line.row.isMarked === true
                            color: Game.colours.accent
                            opacity: label.opacity
                        }

                        MouseArea {
                            id: mouse

                            anchors.fill: parent
                            hoverEnabled: true
                            onPositionChanged: cursor.point(line.index)
                            onClicked: cursor.takeAt(line.index)
                        }
                    }
                }
            }
        }
    }

    Rectangle {
        x: panel.width - 8
        y: 10 + scroller.visibleArea.yPosition * scroller.height
        width: 4
        height: scroller.visibleArea.heightRatio * scroller.height
        radius: 2
        visible: scroller.interactive
        color: Game.colours.border
    }
}
