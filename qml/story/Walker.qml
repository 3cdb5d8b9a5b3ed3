import QtQuick
import Lorewright.Story

// Someone on a stage: their doll, and what they say to whoever comes near.
Item {
    id: body

    // An entry of the frame's `stage.people`, and one of StageWalk.walkers.
    required property var figure
    required property var walker
    property real unit: 1
    property bool isAddressed
    readonly property rect place: walker ? Qt.rect(walker.x - walker.height / 3.4, walker.y - walker.height, walker.height / 1.7, walker.height) : Qt.rect(0, 0, 0, 0)
    readonly property bool speaks: figure.bubbles.length > 0 && walker?.distance <= 4 && !isAddressed && Game.turn === "place"
    property int said

    x: place.x * unit
    y: place.y * unit
    z: place.bottom
    width: place.width * unit
    height: place.height * unit

    Doll {
        anchors.fill: parent
        person: ({doll: body.figure.doll, portrait: body.figure.picture, name: body.figure.name})
        facing: body.walker?.facing ?? 2
        metres: body.walker?.metres ?? 0
        stage: Game.walk
        place: body.place
    }

    MouseArea {
        anchors.fill: parent
        enabled: body.figure.index !== undefined && Game.turn === "place"
        onClicked: Game.walk.approach("people", body.figure.index)
    }

    // A bubble shows for three and a half seconds, and then there is a pause as long.
    Timer {
        running: body.speaks
        repeat: true
        interval: 3500
        onTriggered: ++body.said
    }

    Plate {
        x: (body.width - width) / 2
        y: -height - 2
        visible: body.figure.isMarked === true && !bubble.visible && !body.isAddressed
        text: "!"
        color: Game.colours.accent
        textColour: Qt.alpha(Game.colours.window, 1)
    }

    Plate {
        id: bubble

        parent: body.parent
        x: Math.max(Math.min(body.x + (body.width - width) / 2, (parent?.width ?? 0) - width - 6), height + 6)
        y: Math.max(body.y - height - 12, 6)
        z: 1e5
        visible: body.speaks && body.said % 2 === 0
        text: body.figure.bubbles[Math.floor(body.said / 2) % body.figure.bubbles.length] ?? ""
        size: Game.style.balloon * 720 * 0.8
        widest: 380
        wraps: true
        color: "#fffaf0"
        textColour: "#2c2230"
        border.color: textColour

        Rectangle {
            x: body.x + body.width / 2 - bubble.x - 6
            y: bubble.height - 7
            width: 12
            height: 12
            rotation: 45
            color: bubble.color
            antialiasing: true
        }

        Art {
            x: -width - 4
            anchors.verticalCenter: parent.verticalCenter
            width: 1.7 * bubble.size
            height: width
            picture: bubble.visible ? body.figure.icon : null
            role: "round"
        }
    }
}
