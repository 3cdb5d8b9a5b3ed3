pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

Item {
    id: scene

    readonly property var title: Game.style.title
    // The words go in the widest gap between the figures, as shares of the screen's width.
    readonly property var gap: Array.of(-0.1, ...title.figures.map(figure => figure.x), title.art ? 0.64 : 1.1).sort((a, b) => a - b)
        .map((x, at, all) => [x + 0.12, (all[at + 1] ?? x) - 0.12]).reduce((widest, each) => each[1] - each[0] > widest[1] - widest[0] ? each : widest)

    // The title's sizes are in the game's own pixels.
    readonly property real unit: 720 / Game.style.height

    Repeater {
        model: scene.title.figures

        Art {
            required property var modelData

            x: modelData.x * scene.width - width / 2
            y: modelData.bottom * 720 - height
            width: 1.5 * height
            height: modelData.height * 720
            picture: modelData.picture
            role: "person"
        }
    }

    Art {
        x: scene.width / 2
        width: scene.width / 2
        height: 720
        picture: scene.title.art
        role: "person"
    }

    Column {
        id: words

        x: Math.max(Math.min(scene.width * (scene.gap[0] + scene.gap[1]) / 2 - width / 2, scene.width - width - 40), 40)
        y: 330 - height
        width: Math.max(scene.gap[1] - scene.gap[0] - 0.06, 0.4) * scene.width
        visible: Game.asking === "title"
        spacing: 10

        Lettering {
            width: words.width
            height: Math.min(implicitHeight, 230)
            text: scene.title.text
            size: scene.title.size * scene.unit
            color: scene.title.colour
            isEdged: true
            styleColor: scene.title.edge
            font.family: Theatre.fontFamily(Game.style.fonts.title)
            font.bold: Game.style.fonts.title === ""
            font.letterSpacing: scene.title.tracking * size * 0.5
            fontSizeMode: Text.Fit
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignBottom
            wrapMode: Text.WordWrap

            Rectangle {
                z: -1
                x: (parent.width - width) / 2
                y: parent.height - parent.contentHeight - 18
                width: Math.max(parent.contentWidth, subtitle.contentWidth) + 70
                height: words.height - y + 22
                radius: 18
                color: Qt.alpha(scene.title.edge, 0.42)
            }
        }

        Lettering {
            id: subtitle

            width: words.width
            visible: text !== ""
            text: scene.title.subtitle
            size: scene.title.subtitleSize * scene.unit
            color: scene.title.colour
            font.family: Theatre.fontFamily(Game.style.fonts.subtitle)
            font.letterSpacing: scene.title.subtitleTracking * size * 0.5
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
        }
    }

    Rows {
        x: words.x + (words.width - width) / 2
        y: 385
        width: 320
        tallest: 320
        visible: Game.asking === "title"
        rows: Game.menu.kind === "title" ? Game.menu.rows : []
        key: "title"
        turn: "title"
        isCentred: true
    }
}
