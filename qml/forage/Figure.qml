import QtQuick
import "../common"

// A sprite of the art kit, or else a disc with the first letter of its name.
Item {
    id: sprite

    property string picture
    property string name
    readonly property bool hasPicture: picture !== "" && image.implicitWidth > 1

    function hueOf(text: string): real {
        let sum = 0
        for (let i = 0; i < text.length; ++i)
            sum = (sum * 31 + text.charCodeAt(i)) % 997
        return sum / 997
    }

    Image {
        id: image

        anchors.fill: parent
        fillMode: Image.PreserveAspectFit
        source: sprite.picture ? "image://assets/" + encodeURIComponent(sprite.picture) : ""
        smooth: implicitWidth > width
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: 1
        visible: !sprite.hasPicture
        radius: width / 2
        color: Qt.hsla(sprite.hueOf(sprite.name), 0.6, 0.36, 1)
        border.color: "white"

        Words {
            anchors.centerIn: parent
            text: sprite.name.charAt(0)
            color: "white"
            font.bold: true
            font.pixelSize: Math.max(7, 0.6 * parent.height)
        }
    }
}
