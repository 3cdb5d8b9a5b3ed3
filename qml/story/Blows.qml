pragma ComponentBehavior: Bound

import QtQuick

// What is seen over a fighter who is struck: the look of the blow, and its number.
Item {
    id: blows

    property int fighter: -1
    property string look
    property color colour
    property real progress: 1
    readonly property bool isCut: look === "slash" || look === "pierce" || look === "thunder"
    readonly property int drift: ({heal: -1, buff: -1, fire: -1, holy: -1, debuff: 1})[look] ?? 0
    readonly property var colours: ({
        fire: "#ff8a3c", ice: "#9fe0ff", thunder: "#ffe95c", holy: "#fff6c8", dark: "#a468e0", magic: "#c49aff",
        heal: "#8cf0a0", buff: "#ffd070", debuff: "#7a8ae0"
    })

    function pop(text: string, tint: color, isLarge: bool): void {
        number.text = text
        number.color = tint
        number.size = (isLarge ? 64 : 46) * Math.max(Math.min(Game.style.pop, 2), 0.5)
        popping.duration = Game.time(0.85)
        popping.restart()
    }

    x: parent.width / 2
    y: parent.height / 2

    NumberAnimation { id: striking; target: blows; property: "progress"; from: 0; to: 1; easing.type: Easing.OutQuad }
    NumberAnimation { id: popping; target: number; property: "age"; from: 0; to: 1 }

    Connections {
        target: Game

        function onCued(cue: var): void {
            if (cue.fighter !== blows.fighter || Game.pace === 0)
                return
            if (cue.kind === "strike" && cue.look !== "none") {
                blows.look = cue.look
                blows.colour = cue.colour || (blows.colours[cue.look] ?? "white")
                striking.duration = Game.time(0.45)
                striking.restart()
            } else if (cue.what === "miss") {
                blows.pop(Game.words.miss, "#c8ccd8", false)
            } else if (cue.kind === "hit" && cue.what !== "fall") {
                const tint = cue.what === "heal" ? "#8cf0a0" : cue.what === "mp" ? "#8cc8ff" : cue.isCritical ? "#ffd84a" : "white"
                blows.pop(cue.amount > 0 ? "+" + cue.amount : String(-cue.amount), tint, cue.isCritical)
            }
        }
    }

    Repeater {
        model: blows.progress === 1 ? 0 : blows.isCut ? 3 : 12

        Rectangle {
            required property int index
            readonly property real angle: index * 2.4
            readonly property real reach: blows.isCut ? 0 : (blows.drift === 0 ? 120 * blows.progress : 70) * (0.5 + index % 3 / 4)

            x: reach * Math.cos(angle) - width / 2 + (blows.isCut ? 24 * (index - 1) : 0)
            y: reach * Math.sin(angle) - height / 2 + blows.drift * (110 * blows.progress - 40)
            width: blows.isCut ? 230 * Math.min(3 * blows.progress, 1) : 26 * (1.2 - blows.progress)
            height: blows.isCut ? 8 * (1 - blows.progress) + 1 : width
            radius: blows.look === "ice" ? 0 : height / 2
            rotation: blows.look === "pierce" ? 20 * (index - 1) : blows.look === "thunder" ? 78 + 12 * index : blows.isCut || blows.look === "ice" ? -48 : 0
            color: blows.colour
            opacity: 1 - Math.pow(blows.progress, 3)
            antialiasing: true
        }
    }

    Lettering {
        id: number

        property real age: 1

        x: -width / 2
        y: -30 - 46 * Math.sin(Math.min(3 * age, 1) * 2.1)
        visible: age < 1
        opacity: Math.min(5 * (1 - age), 1)
        isEdged: true
        styleColor: "black"
        font.family: Game.popFont
        font.bold: true
    }
}
