import QtQuick
import Lorewright.Story

// A line or a choice's question, in a box with the speaker's face or in the novel's band, and the
// ways to read on.
Item {
    id: talk

    readonly property bool isBand: Game.style.isNovel && Game.scene.kind !== "battle"
    readonly property var line: Game.has.talk ? Game.talk : Game.asking === "choice" ? ({speaker: Game.menu.title, text: Game.menu.text, face: null})
                                                                          : ({speaker: "", text: "", face: null})
    readonly property int number: line.number ?? -1
    readonly property bool hasFace: !isBand && line.face !== null
    readonly property var standing: Game.portraits.find(portrait => portrait.picture?.file === line.face?.file)
    readonly property bool isOnLeft: standing ? standing.at <= 0.5 : line.isOnLeft === true
    readonly property bool skips: (Game.isSkipping || Game.isControlHeld) && Game.controls.canSkip === true

    function goOn(): void {
        if (Game.opened === "hidden")
            Game.opened = ""
        else if (!typed.isDone)
            typed.finish()
        else if (Game.has.talk)
            Game.choose(0)
    }

    function rollBack(): void {
        Game.isSkipping = Game.isOnAuto = false
        if (Game.controls.canRollBack)
            Game.act("rollback", 1)
    }

    function use(key: string): void {
        const controls = {
            q: () => rollBack(),
            l: () => Game.opened = "backlog",
            h: () => Game.opened = "hidden",
            a: () => Game.isOnAuto = !Game.isOnAuto,
            n: () => Game.isSkipping = !Game.isSkipping && Game.controls.canSkip,
            pagedown: () => Game.controls.canSkipScene && Game.act("skip_scene", null)
        }
        controls[key]?.call(null)
    }

    onNumberChanged: Qt.callLater(number < 0 ? typed.finish : typed.start) // qmllint disable type

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (turn === "hidden" || (turn === "talk" && key === "ok"))
                talk.goOn()
            else if (turn === "talk" || turn === "choice")
                talk.use(key)
        }

        function onTurnChanged(): void {
            if (Game.turn !== "reel" && (Game.turn !== "talk" || !Game.controls.canSkip))
                Game.isSkipping = false
        }
    }

    Timer {
        running: Game.turn === "talk" && (talk.skips || (Game.isOnAuto && typed.isDone && !(Game.isVoicePlaying && Game.style.awaitsVoice)))
        interval: 1 + (talk.skips ? Game.time(0.04) : Game.time((0.9 + 0.03 * talk.line.text.length) / Game.settings.auto))
        repeat: true
        onTriggered: Game.choose(0)
    }

    MouseArea {
        property int turned

        anchors.fill: parent
        enabled: !Game.isBusy
        onClicked: talk.goOn()
        onWheel: wheel => {
            turned += wheel.angleDelta.y
            if (turned >= 120)
                talk.rollBack()
            else if (turned <= -120)
                talk.goOn()
            turned = Math.abs(turned) >= 120 ? 0 : turned
        }
    }

    Panel {
        id: box

        readonly property string subject: "line"
        readonly property real inset: talk.isBand ? Math.max(0.1 * width, 40) : 28

        x: talk.isBand ? 0 : 40
        y: talk.isBand ? 520 : Game.scene.kind === "battle" ? 380 : 526
        width: talk.width - 2 * x
        height: talk.isBand ? 200 : 174
        radius: talk.isBand ? 0 : 14
        border.width: talk.isBand ? 0 : 2
        visible: Game.opened === "" && (talk.line.text !== "" || talk.line.face !== null)
        Accessible.role: Accessible.StaticText
        Accessible.name: talk.line.speaker ? talk.line.speaker + ": " + talk.line.text : talk.line.text

        Rectangle {
            width: parent.width
            height: 2
            visible: talk.isBand
            color: Qt.alpha(Game.colours.border, 0.7)
        }

        Art {
            id: face

            readonly property string subject: talk.line.subject ?? ""

            x: talk.isOnLeft ? 18 : box.width - width - 18
            y: 18
            width: 138
            height: 138
            visible: talk.hasFace
            picture: talk.hasFace ? talk.line.face : null
            role: "face"
        }

        Plate {
            readonly property string subject: talk.line.subject ?? ""

            x: typed.x - 12
            y: -height / 2 - 4
            text: talk.line.speaker
            size: 23
            color: Qt.alpha(Game.colours.nameTag, 1)
            textColour: Game.colours.accent
            border.width: 2
        }

        Typed {
            id: typed

            x: talk.hasFace && talk.isOnLeft ? 180 : box.inset
            y: 30
            width: box.width - x - (talk.hasFace && !talk.isOnLeft ? 200 : box.inset + 20)
            height: 124
            text: talk.line.text
        }

        Lettering {
            x: typed.x + typed.width + 4
            y: 128
            visible: Game.has.talk === true && typed.isDone
            text: "▼"
            size: 17
            color: Game.colours.cursor
        }
    }

    Row {
        x: box.x + box.width - width - 22
        y: talk.isBand ? 682 : box.y - 15
        spacing: 6
        visible: Game.opened === "" && Game.scene.kind !== "battle" && Game.scene.kind !== "title" && (box.visible || talk.isBand && !Game.has.talk)

        Button { text: Game.words.skipScene; size: 15; visible: Game.controls.canSkipScene === true; onClicked: talk.use("pagedown") }
        Button { text: Game.words.rollback; size: 15; enabled: Game.controls.canRollBack === true; onClicked: talk.use("q") }
        Button { text: Game.words.backlog; size: 15; onClicked: talk.use("l") }
        Button { text: Game.words.auto; size: 15; isOn: Game.isOnAuto; onClicked: talk.use("a") }
        Button { text: Game.words.skip; size: 15; isOn: talk.skips; enabled: Game.controls.canSkip === true; onClicked: talk.use("n") }
        Button { text: Game.words.save; size: 15; visible: talk.isBand || enabled; enabled: Game.controls.canSave === true; onClicked: Game.opened = "save" }
        Button { text: Game.words.load; size: 15; visible: talk.isBand; onClicked: Game.opened = "load" }
        Button { text: Game.words.hide; size: 15; onClicked: talk.use("h") }
        Button { text: Game.words.config; size: 15; visible: talk.isBand; onClicked: Game.opened = "config" }
    }
}
