import QtQuick
import Lorewright.Story

// What passes over the whole screen: shakes, flashes, fades, cut-ins, banners and notices.
Item {
    id: effects

    property real shakeLeft
    property real shakeForce
    readonly property int shake: shakeForce * shakeLeft * Math.sin(shakeLeft * 9 * Math.PI)
    property var cutIn: ({name: "", line: ""})
    property real cutInProgress: 1
    readonly property string sceneKey: [Game.scene.kind, Game.scene.arrival].join()

    function shakeBy(force: real, seconds: real): void {
        shakeForce = force
        shaking.duration = Game.time(seconds)
        shaking.restart()
    }

    function cover(colour: color, peak: real, rise: real, hold: real, fall: real): void {
        covering.stop()
        if (Game.pace === 0)
            return
        veil.color = colour
        rising.to = peak
        rising.duration = Game.time(rise)
        staying.duration = Game.time(hold)
        falling.duration = Game.time(fall)
        veil.opacity = rise > 0 ? 0 : peak
        covering.start()
    }

    function take(cue: var): void {
        if (cue.kind === "notice" && (Game.style.showsNotices || Game.scene.kind === "battle")) {
            notice.text = cue.text
            noticing.restart()
        } else if (Game.pace === 0) {
            return
        } else if (cue.kind === "effect" && cue.name === "shake" && !cue.who) {
            shakeBy(22, cue.seconds)
        } else if (cue.kind === "effect" && cue.name === "flash") {
            cover("white", 0.9, 0, 0, cue.seconds)
        } else if (cue.kind === "effect" && cue.name === "fade") {
            cover(cue.colour, 1, cue.seconds / 2, cue.hold + 0.05, cue.seconds / 2)
        } else if (cue.kind === "hit" && cue.what === "damage" && (cue.isCritical || cue.fighter < Game.party.length)) {
            shakeBy((cue.isCritical ? 20 : 9) * Game.style.shake, 0.3)
            if (cue.isCritical)
                cover("white", Math.min(0.5 * Game.style.flash, 1), 0, 0, 0.2)
        } else if (cue.kind === "cutin" || cue.kind === "banner") {
            cutIn = cue
            cutting.duration = Game.time(cue.seconds ?? 0.9)
            cutting.restart()
        }
    }

    anchors.fill: parent
    onSceneKeyChanged: {
        if (Game.scene.kind === "") {
            covering.stop()
            veil.opacity = 0
            notice.text = ""
        } else if (veil.opacity === 0 && Game.hasBegun) {
            cover(Game.scene.kind === "battle" ? "white" : "black", 0.85, 0, 0, 0.3)
        }
        Game.hasBegun = Game.scene.kind !== ""
    }

    Connections {
        target: Game

        function onCued(cue: var): void {
            effects.take(cue)
        }
    }

    NumberAnimation { id: shaking; target: effects; property: "shakeLeft"; from: 1; to: 0 }
    NumberAnimation { id: cutting; target: effects; property: "cutInProgress"; from: 0; to: 1 }

    SequentialAnimation {
        id: covering

        NumberAnimation { id: rising; target: veil; property: "opacity" }
        PauseAnimation { id: staying }
        NumberAnimation { id: falling; target: veil; property: "opacity"; to: 0 }
    }

    Rectangle {
        id: band

        // It rushes in, drifts, and rushes out.
        readonly property real rush: Math.pow(1 - 2 * effects.cutInProgress, 7)
        readonly property bool hasPicture: effects.cutIn.picture !== undefined

        y: 330 - height / 2
        width: effects.width
        height: (hasPicture ? 280 : 100) * (1 - Math.abs(rush))
        visible: effects.cutInProgress < 1
        color: Qt.alpha(effects.cutIn.colour ?? Game.colours.window ?? "black", 0.93)
        clip: true

        Art {
            x: 0.27 * band.width - width / 2 + 700 * band.rush - 50 * effects.cutInProgress
            y: band.height / 2 - height * (effects.cutIn.picture?.box?.[1] ?? 0.3)
            width: 900
            height: 640
            picture: effects.cutIn.picture
            role: "person"
        }

        Column {
            x: (band.hasPicture ? 0.45 * band.width : 0) - 700 * band.rush
            anchors.verticalCenter: parent.verticalCenter
            width: band.hasPicture ? 0.52 * band.width : band.width

            Lettering {
                width: parent.width
                text: effects.cutIn.name ?? effects.cutIn.text
                size: band.hasPicture ? 56 : 42
                color: band.hasPicture ? Game.colours.accent : "white"
                font.family: Game.popFont
                font.bold: true
                font.italic: band.hasPicture
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: band.hasPicture ? Text.AlignLeft : Text.AlignHCenter
            }

            Lettering {
                width: parent.width
                visible: text !== ""
                text: effects.cutIn.line ?? ""
                size: 26
                wrapMode: Text.Wrap
            }
        }

        Rectangle { width: band.width; height: 4; color: Game.colours.accent ?? "white" }
        Rectangle { y: band.height - 4; width: band.width; height: 4; color: Game.colours.accent ?? "white" }
    }

    Rectangle {
        id: veil

        anchors.fill: parent
        opacity: 0
        visible: opacity > 0
    }

    Plate {
        id: notice

        x: (effects.width - width) / 2
        y: 76
        size: 22
        widest: 0.6 * effects.width
        wraps: true
        textColour: Game.colours.accent ?? "white"
        border.color: textColour

        Timer {
            id: noticing

            interval: 3000
            onTriggered: notice.text = ""
        }
    }
}
