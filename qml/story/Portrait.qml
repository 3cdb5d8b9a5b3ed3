import QtQuick
import Lorewright.Story

// One standing picture, with its entrances and effects.
Item {
    id: portrait

    required property string who
    readonly property var now: Game.portraits.find(each => each.who === who)
    property var last: ({at: 0.5, bottom: 1, height: 1})
    property bool slides
    property bool isFrozen
    property real presence: now ? 1 : 0
    property real at: last.at

    // An effect goes from 0 to 1.
    property string effect
    property real progress
    readonly property real swell: Math.sin(Math.PI * progress)
    readonly property string subject: now?.subject ?? ""

    function follow(): void {
        if (now)
            last = now
        isFrozen = false
    }

    x: Math.round(at * Game.across - width / 2 + (slides ? (1 - presence) * (at < 0.5 ? -300 : 300) : 0)
                  + (effect === "shake" ? 14 * Math.sin(8 * Math.PI * progress) : 0))
    y: Math.round(last.bottom * 720 - height + (effect === "hop" ? -44 : effect === "nod" ? 18 : 0) * swell)
    z: last.isDimmed ? 0 : 1
    width: Math.round(0.6 * height)
    height: Math.round(last.height * 720)
    visible: presence > 0
    opacity: presence
    scale: effect === "shrink" ? 1 - 0.12 * swell : 1
    rotation: effect === "tilt" ? 7 * swell : 0
    transformOrigin: Item.Bottom
    onNowChanged: follow()
    Component.onCompleted: follow()

    Behavior on presence {
        enabled: Game.pace > 0

        NumberAnimation { duration: Game.time(portrait.slides ? 0.35 : 0.18); easing.type: Easing.OutCubic }
    }

    Behavior on at {
        enabled: Game.pace > 0 && portrait.presence === 1

        NumberAnimation { duration: Game.time(0.3); easing.type: Easing.InOutQuad }
    }

    NumberAnimation {
        id: acting

        target: portrait
        property: "progress"
        from: 0
        to: 1
    }

    Art {
        x: -portrait.width
        width: 3 * portrait.width
        height: portrait.height
        picture: Object.assign({}, portrait.last.picture, portrait.isFrozen ? {tint: "#a9c4ea"} : portrait.last.isDimmed ? {brightness: 0.68} : {})
        role: "person"
    }

    Connections {
        target: Game

        function onCued(cue: var): void {
            if (cue.kind === "stand" && cue.value.who === portrait.who)
                portrait.slides = (cue.value.enter ?? cue.value.leave) === "slide"
            const isMeant = cue.who ? cue.who === portrait.who : !["shake", "flash", "fade"].includes(cue.name) && portrait.now === Game.portraits[Game.portraits.length - 1]
            if (cue.kind !== "effect" || !isMeant)
                return
            portrait.effect = cue.name
            portrait.isFrozen = cue.name === "freeze"
            acting.duration = Game.time(cue.seconds)
            acting.restart()
        }
    }
}
