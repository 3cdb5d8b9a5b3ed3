pragma ComponentBehavior: Bound

import QtQuick

// Enemies above, the party below, and between them its commands or what it has won.
Item {
    id: scene

    readonly property string subject: Game.battle.subject
    readonly property bool isAiming: Game.asking === "aim"
    readonly property int aim: isAiming ? commands.cursor.row.fighter ?? -1 : -1
    readonly property bool isCommanding: isAiming || Game.asking === "command"
    readonly property var spoils: Game.battle.spoils

    function aimAt(fighter: int, takes: bool): void {
        const at = isAiming ? commands.rows.findIndex(row => row.fighter === fighter) : -1
        if (at >= 0 && takes)
            commands.cursor.takeAt(at)
        else if (at >= 0)
            commands.cursor.point(at)
    }

    Each {
        id: foes

        items: Game.battle.foes

        Foe {
            required property int index
            readonly property int columns: Math.min(foes.count, 6)
            readonly property real room: Math.min((scene.width - 380) / columns, 330)
            readonly property int rank: index / columns

            foe: foes.kept[index]
            x: Math.min(scene.width / 2 + (columns > 2 ? 150 : 0), scene.width - 20 - room * columns / 2) + room * (index % columns - (columns - 1) / 2) - width / 2
            y: 480 - 70 * rank - (columns > 3 ? index % 2 * 30 : 0) - height
            z: y + height
            width: room
            height: Math.min(Math.min(1.15 * room, foe.isBoss ? 340 : 270) * foe.scale, 400)
            isAimedAt: scene.aim === foe.fighter
            onPointed: scene.aimAt(foe.fighter, false)
            onClicked: scene.aimAt(foe.fighter, true)
        }
    }

    Item {
        anchors.fill: parent
        z: 1000

        Each {
            id: party

            items: Game.party

            Card {
                id: card

                required property int index

                member: party.kept[index]
                x: scene.width / 2 + (width + 14) * (index - party.count / 2) + 7
                y: 706 - height - (isLit ? 12 : 0) + (member.isInBackRow ? 8 : 0)
                width: Math.min(290, (scene.width - 26) / Math.max(party.count, 1) - 14)
                isLit: scene.isAiming && scene.aim < party.count && scene.aim >= 0 ? scene.aim === member.fighter : member.isActive

                MouseArea {
                    anchors.fill: parent
                    enabled: scene.isAiming
                    hoverEnabled: true
                    onEntered: scene.aimAt(card.member.fighter, false)
                    onClicked: scene.aimAt(card.member.fighter, true)
                }

                Blows {
                    fighter: card.member.fighter
                }
            }
        }

        Plate {
            x: 20
            y: 18
            text: Game.battle.isOnAuto ? Game.battle.turn + " · " + Game.words.auto : Game.battle.turn
        }

        Plate {
            x: (scene.width - width) / 2
            y: 16
            text: Game.scene.caption || (scene.isCommanding ? commands.cursor.row.help ?? "" : "")
            size: Game.scene.caption ? 25 : 20
            widest: scene.width - 480
            wraps: true
        }

        Rows {
            id: commands

            x: 20
            y: 548 - height
            width: 310
            tallest: 430
            visible: scene.isCommanding
            rows: ["command", "aim"].includes(Game.menu.kind) ? Game.menu.rows : []
            key: Game.battle.number + (Game.menu.key ?? "")
            turn: scene.isAiming ? "aim" : "command"

            Plate {
                x: 12
                y: -height + 6
                text: scene.isAiming ? Game.menu.title + " · " + Game.menu.text : Game.menu.title ?? ""
                color: Qt.alpha(Game.colours.nameTag, 1)
                textColour: Game.colours.accent
            }
        }

        Panel {
            x: (scene.width - width) / 2
            y: Game.asking === "choice" ? 90 : 290 - height / 2
            width: Math.min(560, scene.width - 40)
            height: lines.height + 50
            visible: scene.spoils.length > 0

            Column {
                id: lines

                x: 20
                y: 24
                width: parent.width - 40
                spacing: 10

                Repeater {
                    model: scene.spoils

                    Lettering {
                        required property string modelData
                        required property int index

                        width: lines.width
                        text: modelData
                        size: index === 0 ? 40 : scene.spoils.length > 10 ? 16 : 23
                        color: index > 0 ? Game.colours.text : Game.battle.isWon ? Game.colours.accent : "#ff9088"
                        font.family: index === 0 ? Game.popFont : Game.font
                        horizontalAlignment: Text.AlignHCenter
                        wrapMode: Text.Wrap
                    }
                }
            }
        }
    }

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (turn === "aim" && key === "back")
                Game.choose(Game.menu.back)
            else if (turn === "aim" && (key === "left" || key === "right"))
                commands.cursor.move(0, key === "left" ? -1 : 1)
        }
    }
}
