pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// Any of the game's menus: a list, what its current row is about, and the party.
Rectangle {
    id: sheet

    readonly property bool isAside: Game.opened in Game.asides
    readonly property var menu: isAside ? Game.asides[Game.opened] : Game.menu
    readonly property string turn: isAside ? Game.opened : menu.kind
    readonly property string subject: menu.subject ?? ""
    readonly property var row: list.cursor.row
    readonly property var member: menu.member ?? row.member ?? menu.leader ?? null

    // A kind of menu that has a page of its own, in place of the list.
    readonly property string page: ({tree: "SkillTree.qml", album: "Album.qml", profile: "Profile.qml"})[menu.kind] ?? ""
    readonly property bool showsParty: !isAside && Game.scene.kind !== "title" && page === "" && !["sortie", "profiles", "status"].includes(menu.kind)
    readonly property real floor: showsParty ? 570 : 696

    function goBack(): void {
        if (isAside)
            Game.opened = ""
        else
            Game.choose(menu.back)
    }

    color: "#a0080a14"

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            if (turn === sheet.turn && (key === "back" || (key === "ok" && sheet.menu.kind === "profile")))
                sheet.goBack()
        }
    }

    Plate {
        id: heading

        x: 30
        y: 22
        text: sheet.menu.title ?? ""
        size: 28
        textColour: Game.colours.accent
        border.width: 2
    }

    Lettering {
        x: heading.visible ? heading.x + heading.width + 20 : 34
        y: 20
        width: purse.x - x - 20
        height: 52
        text: sheet.menu.text ?? ""
        isEdged: true
        fontSizeMode: Text.Fit
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignVCenter
    }

    Plate {
        id: purse

        x: back.x - width - (back.visible ? 12 : -back.width)
        y: 28
        text: sheet.showsParty || sheet.menu.kind === "sortie" ? Game.scene.purse : ""
        size: 22
        textColour: Game.colours.accent
    }

    Button {
        id: back

        x: sheet.width - width - 30
        y: 28
        visible: sheet.page !== ""
        text: Game.words.back
        size: 22
        onClicked: sheet.goBack()
    }

    Rows {
        id: list

        x: 30
        y: 92
        width: Math.min(sheet.menu.kind === "menu" || sheet.menu.kind === "status" ? 300 : 470, 0.45 * sheet.width)
        size: sheet.menu.kind === "menu" ? 20 : 22
        tallest: sheet.floor - y
        visible: sheet.page === ""
        rows: sheet.menu.rows
        key: sheet.menu.key ?? ""
        turn: visible ? sheet.turn : ""
        onTaken: row => {
            if (row.verb === "load")
                Game.opened = ""
        }
    }

    Item {
        id: beside

        x: list.x + list.width + 20
        y: list.y
        width: sheet.width - x - 30
        height: sheet.floor - y
        visible: list.visible

        Art {
            x: beside.width - width + 30
            width: Math.min(420, 0.58 * beside.width)
            height: sheet.height - beside.y
            picture: sheet.menu.keeper
            role: "person"
        }

        Details {
            id: details

            width: sheet.menu.keeper ? beside.width - Math.min(340, beside.width / 2) : beside.width
            row: sheet.row
        }

        MemberSheet {
            y: details.visible ? details.height + 14 : 0
            width: beside.width
            height: isWhole ? beside.height - y : 136
            member: sheet.member
            isWhole: !details.visible
        }

        Part { file: sheet.menu.kind === "profiles" ? "Relations.qml" : "" }

        Row {
            anchors.bottom: parent.bottom
            spacing: 10

            Repeater {
                model: sheet.menu.sent ?? []

                Panel {
                    id: sent

                    required property var modelData

                    width: Math.min(180, beside.width / 4 - 8)
                    height: width + 84

                    Art { x: 10; y: 10; width: sent.width - 20; height: width; picture: sent.modelData.face ?? {hint: sent.modelData.text}; role: "face" }
                    Lettering { x: 10; y: sent.width - 2; width: sent.width - 20; text: sent.modelData.text; horizontalAlignment: Text.AlignHCenter }
                    Lettering { x: 10; y: sent.width + 26; width: sent.width - 20; text: sent.modelData.facts[0].value; size: 19; color: Game.colours.accent; horizontalAlignment: Text.AlignHCenter }
                    Lettering { x: 10; y: sent.width + 52; width: sent.width - 20; text: sent.modelData.note; size: 16; opacity: 0.75; horizontalAlignment: Text.AlignHCenter }
                }
            }
        }
    }

    Part {
        anchors.margins: 30
        anchors.topMargin: 92
        file: sheet.page
    }

    Each {
        id: party

        items: sheet.showsParty ? Game.party : []

        Card {
            required property int index

            member: party.kept[index]
            x: 30 + index * (width + 12)
            y: 704 - height + (sheet.menu.kind === "formation" && !member.isInBackRow ? -16 : 0)
            width: Math.min(296, (sheet.width - 48) / Math.max(party.count, 1) - 12)
            isLit: sheet.member?.subject === member.subject
        }
    }
}
