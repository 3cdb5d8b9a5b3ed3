pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// A page of the book of characters.
Panel {
    id: page

    readonly property var profile: Game.menu.profile ?? ({pictures: [], facts: [], relations: []})
    readonly property string subject: profile.subject ?? ""
    property int face

    Connections {
        target: Game

        function onPressed(key: string, turn: string): void {
            const count = Math.max(page.profile.pictures.length, 1)
            if (turn === "profile")
                page.face = (page.face + count + ({left: -1, right: 1}[key] ?? 0)) % count
            if (turn === "profile" && (key === "up" || key === "down"))
                scroller.flick(0, key === "up" ? 600 : -600)
        }
    }

    Art {
        id: portrait

        x: 10
        y: 10
        width: 0.34 * page.width
        height: page.height - 12
        picture: page.profile.pictures[page.face]
        role: page.profile.isFoe ? "creature" : "person"
    }

    Flow {
        x: 16
        y: page.height - height - 14
        width: portrait.width
        spacing: 6

        Repeater {
            model: page.profile.pictures.length > 1 ? page.profile.pictures : []

            Rectangle {
                id: thumb

                required property var modelData
                required property int index

                width: 62
                height: 62
                radius: 31
                color: index === page.face ? Game.colours.cursor : Game.colours.window

                Art { anchors.fill: parent; anchors.margins: 3; picture: thumb.modelData; role: "round" }
                MouseArea { anchors.fill: parent; onClicked: page.face = thumb.index }
            }
        }
    }

    Flickable {
        id: scroller

        anchors.fill: parent
        anchors.margins: 26
        anchors.leftMargin: portrait.width + 36
        contentHeight: column.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        Column {
            id: column

            width: scroller.width
            spacing: 16

            Lettering { width: column.width; visible: text !== ""; text: [page.profile.title, page.profile.affiliation].filter(part => part).join(" · "); size: 26; color: Game.colours.accent }
            Facts { width: column.width; facts: page.profile.facts }
            Lettering { width: column.width; visible: text !== ""; text: page.profile.text ?? ""; wrapMode: Text.Wrap; lineHeight: 1.15 }

            Repeater {
                model: page.profile.relations

                Column {
                    id: relation

                    required property var modelData

                    Lettering { text: "→ " + relation.modelData.name + (relation.modelData.calls ? "  “" + relation.modelData.calls + "”" : ""); size: 20; color: Game.relationColours[relation.modelData.kind] ?? "white" }
                    Lettering { x: 24; width: column.width - 24; text: relation.modelData.text; size: 20; wrapMode: Text.Wrap }
                }
            }
        }
    }
}
