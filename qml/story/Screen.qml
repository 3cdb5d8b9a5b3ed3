pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// The screen of a story game. The simulation sets every property; this only draws them.
Item {
    id: screen

    property real aspect: 16 / 9
    property string place
    property string area
    property string background
    property string picture
    property string board
    property string purse
    property string notice
    property string speaker
    property string line
    property string face
    property bool isFaceOnLeft
    property bool awaitsNext
    property list<string> entries
    property list<string> shortcuts
    property string ending
    property color windowColour
    property color borderColour
    property color textColour
    property color accentColour

    // In a small preview, text keeps a size that can be read.
    readonly property real textSize: Math.max(12, stage.height / 27)
    readonly property real margin: 0.6 * textSize

    signal chosen(int index)

    function confirm(): void {
        if (awaitsNext || menu.count > 0)
            chosen(awaitsNext ? 0 : menu.currentIndex)
    }

    focus: true
    Keys.onUpPressed: menu.decrementCurrentIndex()
    Keys.onDownPressed: menu.incrementCurrentIndex()
    Keys.onReturnPressed: confirm()
    Keys.onEnterPressed: confirm()
    Keys.onSpacePressed: confirm()
    Keys.onPressed: event => {
        if (event.key >= Qt.Key_1 && event.key < Qt.Key_1 + Math.min(menu.count, 9))
            screen.chosen(event.key - Qt.Key_1)
        for (let index = 0; index < shortcuts.length; ++index) {
            if (event.text !== "" && shortcuts[index] === event.text)
                screen.chosen(index)
        }
    }

    MouseArea {
        anchors.fill: parent
        onClicked: {
            if (screen.awaitsNext)
                screen.confirm()
        }
    }

    Rectangle {
        id: stage

        anchors.centerIn: parent
        width: Math.min(screen.width, screen.height * screen.aspect)
        height: width / screen.aspect
        color: "#1b2233"
        clip: true

        Picture {
            anchors.fill: parent
            name: screen.background
            fillMode: Image.PreserveAspectCrop
            labelSize: 0.85 * screen.textSize
        }

        Picture {
            anchors.fill: parent
            name: screen.picture
            labelSize: screen.textSize
        }

        Plate {
            id: heading

            x: screen.margin
            y: screen.margin
            text: screen.area === "" ? screen.place : screen.area + " · " + screen.place
            widest: stage.width - wealth.width - 3 * screen.margin
            color: screen.windowColour
            textColour: screen.textColour
            textSize: 0.9 * screen.textSize
        }

        Plate {
            id: wealth

            x: stage.width - width - screen.margin
            y: screen.margin
            text: screen.purse
            color: screen.windowColour
            textColour: screen.accentColour
            textSize: 0.9 * screen.textSize
        }

        Board {
            x: screen.margin
            y: heading.y + heading.height + screen.margin / 2
            widest: menuWindow.x - 1.5 * screen.margin
            tallest: menuWindow.floor - y
            text: screen.board
            color: screen.windowColour
            textColour: screen.textColour
            textSize: 0.85 * screen.textSize
        }

        Plate {
            x: screen.margin
            y: heading.y + heading.height + screen.margin / 2
            text: screen.notice
            widest: stage.width / 2
            color: screen.windowColour
            border.color: screen.accentColour
            textColour: screen.accentColour
            textSize: 0.9 * screen.textSize
        }

        MessageWindow {
            id: message

            x: screen.margin
            y: stage.height - height - screen.margin
            width: stage.width - 2 * screen.margin
            visible: screen.line !== "" || screen.awaitsNext
            tallest: stage.height * (menu.count > 0 ? 0.36 : 0.75)
            speaker: screen.speaker
            line: screen.line
            face: screen.face
            isFaceOnLeft: screen.isFaceOnLeft
            awaitsNext: screen.awaitsNext
            color: screen.windowColour
            border.color: screen.borderColour
            textColour: screen.textColour
            accentColour: screen.accentColour
            textSize: screen.textSize
        }

        Rectangle {
            id: menuWindow

            readonly property real floor: (message.visible ? message.y + screen.margin / 2 : stage.height) - screen.margin
            readonly property real padding: 0.3 * screen.textSize

            x: stage.width - width - screen.margin
            y: floor - height
            width: Math.min((screen.board === "" ? 0.52 : 0.4) * stage.width, 20 * screen.textSize)
            height: Math.min(menu.contentHeight + 2 * padding, floor - wealth.y - wealth.height - screen.margin / 2)
            visible: menu.count > 0
            radius: 0.5 * screen.textSize
            color: screen.windowColour
            border.color: screen.borderColour

            ListView {
                id: menu

                anchors.fill: parent
                anchors.margins: menuWindow.padding
                model: screen.entries
                clip: true
                keyNavigationWraps: true
                highlightMoveDuration: 0
                boundsBehavior: Flickable.StopAtBounds
                cacheBuffer: 2000
                delegate: Entry {
                    width: menu.width
                    textColour: screen.textColour
                    accentColour: screen.accentColour
                    textSize: screen.textSize
                    onPointed: menu.currentIndex = index
                    onTaken: screen.chosen(index)
                }
            }

            Rectangle {
                x: parent.width - 5
                y: menu.y + menu.height * (menu.contentY - menu.originY) / menu.contentHeight
                width: 2
                height: menu.height * menu.height / menu.contentHeight
                visible: menu.contentHeight > menu.height + 1
                color: screen.accentColour
            }
        }

        Rectangle {
            anchors.fill: parent
            visible: screen.ending !== ""
            color: "#c0000000"

            Text {
                anchors.centerIn: parent
                text: screen.ending
                textFormat: Text.PlainText
                color: screen.accentColour
                font.pixelSize: 2.2 * screen.textSize
            }
        }
    }
}
