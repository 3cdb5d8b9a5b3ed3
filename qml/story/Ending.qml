import QtQuick
import Lorewright.Story

Rectangle {
    id: ending

    color: Game.ending.isWon ? "#b00c1020" : "#e0180808"

    NumberAnimation on opacity {
        running: Game.pace > 0
        from: 0
        to: 1
        duration: Game.time(0.9)
    }

    Art {
        anchors.fill: parent
        picture: Game.ending.background
        covers: true
    }

    Lettering {
        y: 270
        width: ending.width
        text: Game.ending.text
        size: 76
        isEdged: true
        color: Game.ending.isWon ? Game.colours.accent : "#e8685c"
        font.family: Theatre.fontFamily(Game.style.fonts.title)
        font.letterSpacing: 6
        horizontalAlignment: Text.AlignHCenter
    }

    Button {
        x: (ending.width - width) / 2
        y: 440
        text: Game.words.title
        size: 22
        onClicked: Game.restarted()
    }
}
