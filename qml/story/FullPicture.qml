import QtQuick
import Lorewright.Story

// A picture over the whole screen.
Rectangle {
    id: cover

    property bool isReady

    color: "black"
    opacity: Game.has.picture && isReady ? 1 : 0
    visible: opacity > 0
    Component.onCompleted: isReady = true

    Behavior on opacity {
        enabled: Game.pace > 0

        NumberAnimation { duration: Game.time(Game.picture.fade) }
    }

    Art {
        anchors.fill: parent
        picture: Game.picture.picture
        covers: Game.picture.covers
    }

    Art {
        anchors.centerIn: parent
        width: cover.width
        height: Game.picture.overSize * 720
        picture: Game.picture.over
        role: "prop"
    }
}
