import QtQuick

// One of the game's windows.
Rectangle {
    radius: 12
    color: Game.colours.window ?? "black"
    border.color: Game.colours.border ?? "black"
    border.width: 2
}
