import QtQuick
import Lorewright.Story

// A member's stats and gear, and where there is room their portrait and profile.
Panel {
    id: sheet

    required property var member
    property bool isWhole

    visible: member !== null
    clip: true

    Art {
        id: portrait

        x: 6
        y: 8
        width: sheet.isWhole && sheet.member?.face ? Math.min(0.36 * sheet.width, 0.68 * height) : 0
        height: sheet.height - 10
        picture: sheet.member?.face
        role: "person"
    }

    Column {
        id: column

        x: portrait.width + 24
        y: 16
        width: sheet.width - x - 24
        spacing: 12

        Lettering {
            width: column.width
            text: sheet.member ? [sheet.member.name, sheet.member.className, Game.words.level + " " + sheet.member.level].filter(part => part).join(" · ") : ""
            size: 25
            color: Game.colours.accent
        }

        Facts { width: column.width; columns: sheet.isWhole ? 2 : 4; size: 19; facts: sheet.member?.stats ?? [] }
        Facts { width: column.width; visible: sheet.isWhole; size: 19; facts: sheet.member?.facts ?? [] }
        Lettering { width: column.width; height: sheet.height - y - 24; visible: sheet.isWhole; text: sheet.member?.profile ?? ""; size: 19; wrapMode: Text.Wrap }
    }
}
