pragma Singleton

import QtQuick
import Lorewright.Story

// The frame that is on screen, and the way back to the simulation. core/families/story/sim/show
// makes the frames. Lengths are in units of which the screen is 720 high.
Item {
    id: game

    property var style: ({width: 1280, height: 720, colours: {}, fonts: {}, words: {}})
    property var settings: ({})

    // How long things take, as a factor. 0 is no time at all.
    property real pace: 1
    property bool showsOverlay

    // The sections of a frame. One that a frame has not keeps its last value, for whatever is still
    // fading out or being taken down.
    property var scene: ({kind: "", name: "", area: "", purse: "", caption: "", description: ""})
    property var people: []
    property var map
    property var stage
    property var dungeon
    property var battle
    property var clash
    property var party: []
    property var meters: []
    property var portraits: []
    property var picture
    property var talk
    property var menu: ({kind: "", rows: []})
    property var song: ({file: ""})
    property var ending
    property var controls: ({})
    property var asides: ({})
    property var backlog: []
    property var has: ({})

    // What has been opened over a line: backlog, hidden or one of the asides. Or over a place: list or orders.
    property string opened
    property bool isOnAuto
    property bool isSkipping
    property bool isControlHeld
    property bool isVoicePlaying
    property bool isSoundAwaited
    property var queue: []
    property bool isBusy: true
    property bool canBeHurried: true
    property bool isHurried
    property bool hasBegun
    property point steering

    // The row that was last pointed at, by the key of its list.
    property var cursors: ({})

    readonly property real across: Math.round(720 * Math.max(0.4, Math.min(style.width / style.height, 3)))
    readonly property var colours: style.colours
    readonly property var words: style.words
    readonly property string font: Theatre.fontFamily(style.fonts.regular ?? "")
    readonly property string popFont: Theatre.fontFamily(style.fonts.pop ?? "")
    readonly property var relationColours: ({like: "#8fe08f", love: "#ff8fb4", rival: "#ffb45c", enemy: "#ff6a5c", family: "#f2dc79", friend: "#7cc4ff", other: "#b4b8c4"})
    readonly property StageWalk walk: StageWalk {}

    // The kind of list that is being chosen from, if any is.
    readonly property string asking: has.menu ? menu.kind : ""
    readonly property bool isInSheet: !Array.of("", "place", "choice", "command", "aim", "title", "target").includes(asking)

    // Who gets the keys: the reel, something opened, the ending, talk, or the kind of a list.
    readonly property string turn: isBusy ? "reel" : opened || (has.ending ? "ending" : has.talk ? "talk" : asking)

    signal chosen(int index)
    signal acted(string verb, string json)
    signal restarted
    signal cued(var cue)

    // A key, as ok, back, up, down, left, right, tab, pagedown, a letter or a digit.
    signal pressed(string key, string turn)

    // The milliseconds that something of so many seconds takes now.
    function time(seconds: real): int {
        return Math.min(seconds * 1000 * pace * (isHurried ? 0.2 : 1), 1e9)
    }

    function choose(offer: int): void {
        if (isBusy || offer < 0)
            return
        isBusy = true
        chosen(offer)
    }

    function act(verb: string, value: var): void {
        if (isBusy)
            return
        isBusy = true
        acted(verb, JSON.stringify(value))
    }

    function take(row: var): void {
        if (row.verb === "close")
            opened = ""
        else if (row.verb)
            act(row.verb, row.value)
        else
            choose(row.offer ?? -1)
    }

    function openMenu(): void {
        take(menu.rows.find(row => row.key === "m") ?? {})
    }

    function labelOf(offer: int): string {
        return menu.rows.find(row => row.offer === offer && offer >= 0)?.label ?? ""
    }

    function begin(): void {
        holding.stop()
        walk.leave()
        queue = []
        cursors = {}
        portraits = []
        opened = ""
        isOnAuto = isSkipping = isHurried = isSoundAwaited = false
        isBusy = true
        scene = Object.assign({}, scene, {kind: ""})
        song = {file: ""}
        has = {}
    }

    function play(reel: var): void {
        const wasPlaying = queue.length > 0
        queue = queue.concat(reel)
        isBusy = true
        if (!wasPlaying)
            showNext()
    }

    function show(frame: var): void {
        const present = Object.assign({}, has)
        for (const name in frame) {
            present[name] = frame[name] !== null
            if (present[name] && !["scene", "cues", "seconds"].includes(name))
                game[name] = frame[name]
        }
        scene = frame.scene ?? scene
        has = present
        if (has.stage)
            walk.enter(stage, scene.arrival)
        for (const cue of frame.cues)
            cued(cue)
    }

    function showNext(): void {
        while (queue.length > 0) {
            const frame = queue.shift()
            const skips = (isSkipping || isControlHeld) && frame.canBeHurried && !frame.battle && scene.kind !== "battle"
            show(frame)
            holding.interval = skips ? 0 : time(frame.seconds ?? 0)
            if (holding.interval > 0)
                return holding.start()
        }
        isBusy = isHurried = false
    }

    // A click speeds up the reel, and a second one goes to its end.
    function hurry(toTheEnd: bool): void {
        if (!holding.running || !canBeHurried)
            return
        const usual = pace
        holding.stop()
        isSoundAwaited = false
        pace = toTheEnd ? 0 : pace
        isHurried = true
        showNext()
        pace = usual
    }

    Timer {
        id: holding

        onTriggered: {
            interval = 50
            if (game.isSoundAwaited)
                start()
            else
                game.showNext()
        }
    }
}
