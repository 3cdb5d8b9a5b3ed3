import QtQuick

// Where the party is, its purse, and the game's meters.
Item {
    anchors.fill: parent
    visible: ["place", "map", "stage", "dungeon"].includes(Game.scene.kind) && !Game.isInSheet && Game.opened !== "hidden"
             && !(Game.style.isNovel && Game.asking !== "place")

    Plate {
        x: 20
        y: 18
        text: Game.scene.area && Game.scene.area !== Game.scene.name ? Game.scene.area + " · " + Game.scene.name : Game.scene.name
        size: 22
    }

    Plate {
        id: purse

        x: parent.width - width - 20
        y: 18
        text: Game.style.isNovel && Game.scene.purse.startsWith("0 ") ? "" : Game.scene.purse
        textColour: Game.colours.accent ?? "white"
        size: 22
    }

    Panel {
        x: (purse.visible ? purse.x - 12 : parent.width - 20) - width
        y: 18
        width: 220
        height: meters.height + 18
        radius: 10
        border.width: 1
        visible: Game.meters.length > 0

        Meters {
            id: meters

            x: 12
            y: 7
            width: parent.width - 24
            meters: Game.meters
        }
    }
}
