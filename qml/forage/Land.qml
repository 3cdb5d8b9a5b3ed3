pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// The map from above.
Item {
    id: land

    required property var view
    required property var posts
    required property var signs
    required property var player
    required property var inspected
    required property real tick
    required property bool isNight
    required property string weather
    readonly property int side: Math.max(4, Math.floor(Math.min(width / view.width, height / view.height)))
    readonly property var tagColours: ["#5d9459", "#9cc46c", "#cdc58e", "#a39a92", "#d3b48f", "#5c9fd4", "#dfcfa4", "#9b7b5d", "#555b66"]

    signal pointed(int x, int y, bool goes)

    // A tile is the digit of its tag, or a letter from "a" if it is solid.
    function colourOf(code: int): color {
        const isSolid = code >= 97
        const tag = code - (isSolid ? 97 : 48)
        return Qt.darker(tagColours[tag] ?? "black", isSolid && tag !== 5 ? 1.6 : 1)
    }

    Item {
        id: board

        x: Math.round((land.width - width) / 2)
        width: land.side * land.view.width
        height: land.side * land.view.height
        clip: true
        objectName: "land"
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("The map")

        Repeater {
            model: land.view.width * land.view.height

            Rectangle {
                required property int index

                x: index % land.view.width * land.side
                y: Math.floor(index / land.view.width) * land.side
                width: land.side
                height: land.side
                color: land.colourOf(land.view.ground.charCodeAt(index))
            }
        }

        Rectangle {
            anchors.fill: parent
            color: land.weather === "rain" ? "#40304a70" : land.weather === "fog" ? "#70e8ecf0" : "transparent"
        }

        Rectangle {
            anchors.fill: parent
            visible: land.isNight
            color: "#80101840"
        }

        Repeater {
            model: land.posts

            Item {
                id: post

                required property var modelData

                x: (modelData.x - land.view.x) * land.side
                y: (modelData.y - land.view.y) * land.side
                width: land.side
                height: land.side
                objectName: modelData.name
                opacity: modelData.isReady ? 1 : 0.45

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: -2
                    visible: post.modelData.hasAppeared
                    radius: width / 2
                    color: "#b0fff3a0"
                }

                Figure {
                    anchors.fill: parent
                    visible: !post.modelData.isDig
                    picture: post.modelData.picture
                    name: post.modelData.name
                }

                Words {
                    anchors.centerIn: parent
                    visible: post.modelData.isDig
                    text: "×"
                    color: "#7a1f10"
                    font.bold: true
                    font.pixelSize: 1.3 * land.side
                }
            }
        }

        Rectangle {
            x: (land.inspected[0] - land.view.x) * land.side - 2
            y: (land.inspected[1] - land.view.y) * land.side - 2
            width: land.side + 4
            height: width
            visible: land.inspected.length === 2
            color: "transparent"
            border.color: "white"
            border.width: 2
            radius: 3
        }

        Rectangle {
            x: (land.player[0] - land.view.x + 0.1) * land.side
            y: (land.player[1] - land.view.y + 0.1) * land.side
            width: 0.8 * land.side
            height: width
            radius: width / 2
            color: "#f0802a"
            border.color: "white"
            border.width: 2
        }

        Repeater {
            model: land.signs

            Words {
                required property var modelData

                x: (modelData.x - land.view.x + 0.5) * land.side - width / 2
                y: (modelData.y - land.view.y) * land.side
                visible: Math.abs(land.tick - modelData.tick) < 3000
                text: modelData.text
                color: "white"
                style: Text.Outline
                styleColor: "#203040"
                font.italic: true
            }
        }

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            onClicked: mouse => land.pointed(land.view.x + Math.floor(mouse.x / land.side), land.view.y + Math.floor(mouse.y / land.side), mouse.button === Qt.RightButton)
            onDoubleClicked: mouse => land.pointed(land.view.x + Math.floor(mouse.x / land.side), land.view.y + Math.floor(mouse.y / land.side), true)
        }
    }
}
