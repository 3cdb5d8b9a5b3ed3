import QtQuick

// One of the game's pictures, or a labelled placeholder where its file is missing.
Item {
    id: picture

    property string name
    property int fillMode: Image.PreserveAspectFit
    property real labelSize: 14
    property int labelAlignment: Text.AlignVCenter
    readonly property bool isMissing: image.status === Image.Ready && image.implicitWidth <= 1

    visible: name !== ""

    Image {
        id: image

        anchors.fill: parent
        source: picture.name === "" ? "" : "image://assets/" + encodeURIComponent(picture.name)
        fillMode: picture.fillMode
        cache: false
        mipmap: true
    }

    Rectangle {
        anchors.fill: parent
        visible: picture.isMissing
        gradient: Gradient {
            GradientStop { position: 0; color: "#3a4660" }
            GradientStop { position: 1; color: "#222a3c" }
        }

        Text {
            anchors.fill: parent
            anchors.margins: picture.labelSize / 3
            text: picture.name
            textFormat: Text.PlainText
            color: "#a5b1c9"
            font.pixelSize: picture.labelSize
            wrapMode: Text.Wrap
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: picture.labelAlignment
        }
    }
}
