import QtQuick

// A list that shows, with a bar at its side, that there is more of it.
ListView {
    id: list

    required property Colours colours

    clip: true
    boundsBehavior: Flickable.StopAtBounds

    Rectangle {
        parent: list
        x: list.width - width
        y: list.visibleArea.yPosition * list.height
        width: 4
        height: list.visibleArea.heightRatio * list.height
        radius: 2
        color: list.colours.border
        visible: list.visibleArea.heightRatio < 1
    }
}
