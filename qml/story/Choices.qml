import QtQuick

Item {
    Rows {
        readonly property string subject: "line"

        x: (parent.width - width) / 2
        y: Game.scene.kind === "battle" ? 370 - height : 492 - height
        width: Math.min(640, parent.width - 60)
        size: 24
        tallest: Game.scene.kind === "battle" ? 300 : 470
        rows: Game.menu.kind === "choice" ? Game.menu.rows : []
        key: "choice"
        turn: "choice"
        isCentred: true
        onTaken: Game.cursors.choice = 0
    }
}
