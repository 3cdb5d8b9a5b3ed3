import QtQuick
import Lorewright.Story

// A point of a map: its pin, picture or flag, and its name plate.
Item {
    id: marker

    required property var point
    property alias text: plate.text
    property alias size: plate.size
    property point plateAt
    property bool isCurrent
    readonly property var region: point.region
    readonly property color colour: region ? region.colour : point.isLocked ? "#8a8f9c" : point.look === "mark" ? "#e8dcc0" : "#d9534a"

    signal pointed
    signal clicked

    z: isCurrent ? 1 : 0
    opacity: point.look === "dim" && !isCurrent ? 0.62 : 1

    Art {
        x: -width / 2
        y: -height * (marker.region?.landmarkGround ?? 1)
        width: 3 * height
        height: (marker.region?.landmarkScale ?? 0) * 720
        picture: marker.region?.landmark
        role: "prop"
    }

    Item {
        id: sign

        readonly property string subject: marker.region?.subject ?? marker.point.subject

        x: -width / 2
        y: -height
        width: 44
        height: marker.point.marker && Game.map.markerHeight > 0 ? Game.map.markerHeight * 720 : 48
        scale: marker.isCurrent ? 1.2 : 1
        transformOrigin: Item.Bottom

        Art {
            x: -sign.height
            width: sign.width + 2 * sign.height
            height: sign.height
            picture: marker.point.marker
            role: "prop"
        }

        Outlines {
            readonly property var pin: Array.of([22, 47]).concat(Array.from({length: 15}, (_, step) => [22 + 13 * Math.cos(2.55 + 0.309 * step), 22 + 13 * Math.sin(2.55 + 0.309 * step)]))
            readonly property var flag: marker.region?.isCapital ? [[15, 4], [42, 4], [35, 15], [42, 26], [15, 26]] : [[15, 6], [41, 16], [15, 26]]

            anchors.fill: parent
            visible: !marker.point.marker
            shapes: marker.region ? [{points: [[14, 3], [14, 46]], stroke: "#3a2c24", width: 3.5}, {points: flag, fill: marker.colour, stroke: "white"}]
                                  : [{points: pin, fill: marker.colour, stroke: "#2c2230"}]

            Rectangle {
                x: 17
                y: marker.point.isLocked ? 21 : 17
                width: 10
                height: marker.point.isLocked ? 8 : 10
                radius: marker.point.isLocked ? 1 : 5
                visible: !marker.region

                Rectangle {
                    x: 1
                    y: -6
                    width: 8
                    height: 11
                    radius: 4
                    color: "transparent"
                    border.color: "white"
                    border.width: 2
                    visible: marker.point.isLocked
                }
            }
        }

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            onEntered: marker.pointed()
            onClicked: marker.clicked()
        }
    }

    Plate {
        id: plate

        readonly property string subject: sign.subject

        objectName: marker.point.label
        x: Math.round(marker.plateAt.x)
        y: Math.round(marker.plateAt.y)
        border.color: marker.isCurrent ? Game.colours.cursor : marker.region ? marker.colour : Game.colours.border
        border.width: marker.isCurrent || marker.region ? 2 : 1
        textColour: marker.isCurrent ? Game.colours.cursor : Qt.alpha(Game.colours.text, marker.point.isLocked ? 0.6 : 1)

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            onEntered: marker.pointed()
            onClicked: marker.clicked()
        }
    }
}
