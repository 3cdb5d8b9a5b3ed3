pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// A campaign's turn, and its generals with their troops.
Item {
    Plate {
        x: (parent.width - width) / 2
        y: 18
        text: Game.map.campaign?.heading ?? ""
        size: 22
    }

    Column {
        x: 20
        y: 700 - height
        spacing: 6
        visible: !Game.has.talk

        Each {
            id: each

            items: Game.map.campaign?.generals ?? []

            Panel {
                id: card

                required property int index
                readonly property var general: each.kept[index]
                readonly property string subject: general.subject

                width: 200
                height: 56
                radius: 28
                border.width: 1
                opacity: general.isReady ? 1 : 0.6

                Art { x: 4; y: 4; width: 48; height: 48; picture: card.general.face ?? {hint: card.general.name}; role: "round" }
                Lettering { x: 62; y: 5; width: 125; text: card.general.name; size: 18 }
                Lettering { x: 62; y: 29; text: card.general.troops; size: 17; color: Game.colours.accent }
            }
        }
    }
}
