import QtQuick
import Lorewright.Story

// The picture of a map or a stage, shown whole. One that is missing has the game's screen size, or
// else what its points need.
Item {
    id: painting

    property alias role: art.role
    property size extent

    // Where the ground begins, in pixels, if a placeholder should leave room for it.
    property real horizon
    readonly property size own: Theatre.sizeOf(Game.scene.background.file ?? "")
    readonly property bool isMissing: own.width === 0
    readonly property real need: Math.max(extent.width / Game.style.width, extent.height / Game.style.height, 0.01)
    readonly property real growth: need < 0.6 ? 1.02 * need : Math.max(need, 1)
    readonly property size pixels: isMissing ? Qt.size(Game.style.width * growth, Game.style.height * growth) : own

    // The screen's units for one pixel of the picture.
    readonly property real unit: Math.min(Game.across / pixels.width, 720 / pixels.height)

    x: (Game.across - width) / 2
    y: (720 - height) / 2
    width: Math.round(pixels.width * unit)
    height: Math.round(pixels.height * unit)

    Art {
        id: art

        anchors.fill: parent
        picture: Object.assign(painting.isMissing && painting.horizon > 0 ? {horizon: painting.horizon / painting.pixels.height} : {}, Game.scene.background)
        covers: true
    }
}
