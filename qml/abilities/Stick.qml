import QtQuick
import "../common"

// Two axes to drag, or one. It springs back when it is let go.
Column {
    id: control

    required property Colours colours
    required property var stick
    property point value

    signal pushed(var axes)

    function push(x: real, y: real): void {
        const length = Math.max(1, Math.hypot(x, stick.up ? y : 0))
        value = Qt.point(x / length, stick.up ? y / length : 0)
        pushed(stick.up ? {[stick.across]: value.x, [stick.up]: value.y} : {[stick.across]: value.x})
    }

    spacing: 2

    Rectangle {
        id: well

        objectName: control.stick.across
        width: 76
        height: control.stick.up ? width : 24
        radius: height / 2
        color: control.colours.window
        border.color: activeFocus ? control.colours.accent : control.colours.border
        activeFocusOnTab: true
        Accessible.role: Accessible.Slider
        Accessible.name: control.stick.label
        Keys.onLeftPressed: control.push(control.value.x - 0.25, control.value.y)
        Keys.onRightPressed: control.push(control.value.x + 0.25, control.value.y)
        Keys.onUpPressed: control.push(control.value.x, control.value.y + 0.25)
        Keys.onDownPressed: control.push(control.value.x, control.value.y - 0.25)

        Rectangle {
            x: (well.width - width) / 2 + 27 * control.value.x
            y: (well.height - height) / 2 - 27 * control.value.y
            width: 20
            height: width
            radius: width / 2
            color: control.colours.accent
        }

        MouseArea {
            anchors.fill: parent
            preventStealing: true
            onPressed: event => control.push((event.x - width / 2) / 27, (height / 2 - event.y) / 27)
            onPositionChanged: event => control.push((event.x - width / 2) / 27, (height / 2 - event.y) / 27)
            onReleased: control.push(0, 0)
        }
    }

    Words {
        width: well.width
        horizontalAlignment: Text.AlignHCenter
        text: control.stick.label
        color: control.colours.muted
        font.pixelSize: 11
    }
}
