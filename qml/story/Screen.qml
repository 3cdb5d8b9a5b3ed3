pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Window
import Lorewright.Story

// The screen of a story game: its layers from back to front, and its keys. It holds no rules.
Item {
    id: screen

    // The simulation sets these three.
    property var style
    property var settings
    property var reel

    property real pace: 1
    property bool isMuted
    property bool showsOverlay
    readonly property bool isBusy: Game.isBusy
    readonly property string showing: Game.scene.kind
    readonly property var keyNames: ({
        [Qt.Key_Return]: "ok", [Qt.Key_Enter]: "ok", [Qt.Key_Space]: "ok",
        [Qt.Key_Escape]: "back", [Qt.Key_Backspace]: "back", [Qt.Key_Tab]: "tab", [Qt.Key_PageDown]: "pagedown",
        [Qt.Key_Up]: "up", [Qt.Key_Down]: "down", [Qt.Key_Left]: "left", [Qt.Key_Right]: "right"
    })
    readonly property var ways: ({up: [0, -1], w: [0, -1], down: [0, 1], s: [0, 1], left: [-1, 0], a: [-1, 0], right: [1, 0], d: [1, 0]})
    property var held: []

    signal chosen(int index)
    signal acted(string verb, string json)
    signal advanced(int milliseconds)
    signal restarted

    function nameOf(key: int): string {
        return keyNames[key] ?? (key < 128 ? String.fromCharCode(key).toLowerCase() : "")
    }

    function hold(key: string, isDown: bool): void {
        held = held.filter(other => other !== key).concat(isDown && ways[key] ? [key] : [])
    }

    implicitWidth: 640
    implicitHeight: 640 * 720 / Game.across
    focus: true
    onStyleChanged: Game.style = style
    onSettingsChanged: Game.settings = settings
    onReelChanged: Game.play(reel)
    onPaceChanged: Game.pace = pace
    onShowsOverlayChanged: Game.showsOverlay = showsOverlay
    onHeldChanged: Game.steering = held.reduce((sum, key) => Qt.point(sum.x + ways[key][0], sum.y + ways[key][1]), Qt.point(0, 0))
    onActiveFocusChanged: {
        held = activeFocus ? held : []
        Game.isControlHeld = Game.isControlHeld && activeFocus
    }
    Component.onCompleted: {
        Game.chosen.connect(chosen)
        Game.acted.connect(acted)
        Game.restarted.connect(restarted)
    }

    Keys.onPressed: event => {
        const key = nameOf(event.key)
        event.accepted = true
        Game.isControlHeld = event.key === Qt.Key_Control
        if (event.modifiers & (Qt.ControlModifier | Qt.AltModifier))
            return
        if (!event.isAutoRepeat)
            hold(key, true)
        if (Game.turn === "reel" && ["ok", "back"].includes(key) && !event.isAutoRepeat)
            Game.hurry(key === "back")
        else if (!event.isAutoRepeat || key !== "ok" || Game.turn === "talk")
            Game.pressed(key, Game.turn)
    }
    Keys.onReleased: event => {
        Game.isControlHeld = Game.isControlHeld && event.key !== Qt.Key_Control
        if (!event.isAutoRepeat)
            hold(nameOf(event.key), false)
    }

    Connections {
        target: Theatre

        function onGameChanged(): void {
            Game.begin()
        }
    }

    Binding {
        target: Theatre
        property: "zoom"
        value: frame.scale * screen.Screen.devicePixelRatio
    }

    // The parts are compiled on another thread before they are needed, so that none makes a frame late.
    Timer {
        property var parts: ["Talk", "Choices", "Sheet", "PlaceScene", "MapScene", "StageScene", "DungeonScene", "BattleScene", "ClashScene"]

        interval: 500
        running: true
        onTriggered: parts = parts.map(name => Qt.createComponent(name + ".qml", Component.Asynchronous))
    }

    // Only a song of several moods needs to know the time.
    Timer {
        property int passed

        interval: 250
        repeat: true
        running: Theatre.isPlaying && Game.song.keepsTime === true
        onTriggered: {
            passed += interval
            if (!Game.isBusy && passed >= 1000) {
                screen.advanced(passed)
                passed = 0
            }
        }
    }

    Item {
        id: frame

        readonly property string subject: Game.scene.subject ?? ""

        x: Math.round((screen.width - width * scale) / 2)
        y: Math.round((screen.height - height * scale) / 2)
        width: Game.across
        height: 720
        scale: Math.max(Math.min(screen.width / width, screen.height / height), 0.01)
        transformOrigin: Item.TopLeft
        clip: true

        Item {
            x: effects.shake
            width: frame.width
            height: frame.height

            Art {
                anchors.fill: parent
                visible: !["", "map", "stage", "dungeon"].includes(Game.scene.kind)
                picture: visible ? Game.scene.background : null
                covers: true
            }

            Part {
                file: Game.scene.kind && Game.scene.kind[0].toUpperCase() + Game.scene.kind.slice(1) + "Scene.qml"
            }

            Hud {}

            Part { file: Game.picture ? "FullPicture.qml" : "" }

            Portraits {}
        }

        MouseArea {
            anchors.fill: parent
            visible: Game.isBusy && Game.scene.kind !== "dungeon"
            onClicked: Game.hurry(Game.isHurried)
        }

        Part { file: Game.has.talk || Game.asking === "choice" ? "Talk.qml" : ""; isKept: true }
        Part { file: Game.asking === "choice" && Game.opened === "" ? "Choices.qml" : "" }
        Part { file: Game.isInSheet || Game.opened in Game.asides ? "Sheet.qml" : "" }
        Part { file: Game.opened === "backlog" ? "Backlog.qml" : "" }
        Part { file: Game.has.ending ? "Ending.qml" : "" }

        Effects {
            id: effects
        }
    }

    Speaker {
        isMuted: screen.isMuted || !Theatre.isPlaying
    }
}
