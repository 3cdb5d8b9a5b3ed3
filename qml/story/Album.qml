pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// The gallery's pictures or scenes, in a grid.
GridView {
    id: album

    readonly property int columns: width > 900 ? 4 : 2

    cellWidth: Math.floor(width / columns)
    cellHeight: Math.round(cellWidth * 9 / 16 + 44)
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    model: cursor.rows
    currentIndex: cursor.index

    Cursor {
        id: cursor

        rows: Game.menu.rows.filter(row => row.role !== "back")
        key: Game.menu.key
        turn: "album"
        placeOf: (row, index) => Qt.point(index % album.columns, Math.floor(index / album.columns))
        onTaken: row => Game.take(row)
    }

    delegate: Panel {
        id: frame

        required property var modelData
        required property int index
        readonly property string subject: modelData.subject ?? ""

        objectName: modelData.label
        width: album.cellWidth - 12
        height: album.cellHeight - 12
        border.color: index === cursor.index ? Game.colours.cursor : Qt.alpha(Game.colours.border, 0.5)

        Art {
            anchors.fill: parent
            anchors.margins: 9
            anchors.bottomMargin: 40
            picture: frame.modelData.offer >= 0 ? frame.modelData.picture ?? {hint: frame.modelData.text} : {plain: "#10131c"}
            covers: true
        }

        Lettering {
            x: 10
            y: frame.height - 34
            width: frame.width - 20
            text: frame.modelData.note ? frame.modelData.note + " · " + frame.modelData.text : frame.modelData.text
            size: 19
            opacity: frame.modelData.offer >= 0 ? 1 : 0.5
            horizontalAlignment: Text.AlignHCenter
        }

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            onEntered: cursor.point(frame.index)
            onClicked: cursor.takeAt(frame.index)
        }
    }
}
