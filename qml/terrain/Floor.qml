import QtQuick
import Lorewright.Terrain

// The cells around the player.
Rectangle {
    id: floor

    required property var map
    required property var looks
    required property var pointed
    required property bool showsSight
    required property string overlay
    property int zoom
    readonly property int fitting: Math.floor(Math.min(width / map.width, height / map.height))
    readonly property int side: Math.max(9, (fitting < 14 ? 20 : Math.min(fitting, 34)) + zoom)
    readonly property int columns: Math.max(0, Math.min(map.width, Math.floor(width / side)))
    readonly property int rows: Math.max(0, Math.min(map.height, Math.floor(height / side)))
    readonly property int firstX: map.x + Math.max(0, Math.min(map.player[0] - map.x - (columns >> 1), map.width - columns))
    readonly property int firstY: map.y + Math.max(0, Math.min(map.player[1] - map.y - (rows >> 1), map.height - rows))

    signal hovered(var cell)
    signal clicked(var cell, bool uses)

    function zoomBy(steps: int): void {
        zoom = Math.max(9, Math.min(side + 3 * steps, 48)) - (side - zoom)
    }

    color: "#171a21"
    radius: 5

    MouseArea {
        id: board

        property var last: []

        function cellAt(x: real, y: real): var {
            return [floor.firstX + Math.floor(x / floor.side), floor.firstY + Math.floor(y / floor.side)]
        }

        function follow(): void {
            const cell = cellAt(mouseX, mouseY)
            if (cell[0] !== last[0] || cell[1] !== last[1])
                floor.hovered(last = cell)
        }

        anchors.centerIn: parent
        width: floor.columns * floor.side
        height: floor.rows * floor.side
        objectName: "floor"
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("The floor")
        onClicked: mouse => floor.clicked(cellAt(mouse.x, mouse.y), mouse.button === Qt.RightButton)
        onWheel: wheel => floor.zoomBy(Math.sign(wheel.angleDelta.y))
        onExited: floor.hovered(last = [])
        onEntered: follow()
        onPositionChanged: follow()

        Cells {
            anchors.fill: parent
            map: floor.map
            looks: floor.looks
            first: Qt.point(floor.firstX, floor.firstY)
            side: floor.side
            showsSight: floor.showsSight
            overlay: floor.overlay
        }

        Rectangle {
            x: (floor.pointed[0] - floor.firstX) * floor.side
            y: (floor.pointed[1] - floor.firstY) * floor.side
            width: floor.side
            height: width
            visible: x >= 0 && y >= 0 && x < board.width && y < board.height
            color: "transparent"
            border.color: "#d0ffffff"
            radius: 3
        }
    }
}
