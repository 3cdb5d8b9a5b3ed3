import QtQuick
import "../common"

// One day from noon to noon, with the night darker. Dragging past an end goes on into the next day.
Item {
    id: scrubber

    required property Colours colours
    required property real now // In days.

    signal pointed(real days)

    implicitHeight: 24
    objectName: "clock"
    activeFocusOnTab: true
    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Time of day")
    Keys.onLeftPressed: pointed(Math.max(0, now - 1 / 24))
    Keys.onRightPressed: pointed(now + 1 / 24)

    Rectangle {
        y: 8
        width: parent.width
        height: 8
        radius: 4
        color: "#f3d98b"

        Rectangle {
            x: parent.width * 8 / 24
            width: parent.width * 9 / 24
            height: parent.height
            color: "#39456e"
        }
    }

    Rectangle {
        x: scrubber.now % 1 * scrubber.width - 7
        y: 5
        width: 14
        height: 14
        radius: 7
        color: "#f0802a"
        border.color: scrubber.activeFocus ? scrubber.colours.accent : "white"
        border.width: 2
    }

    MouseArea {
        property int day

        anchors.fill: parent
        onPressed: mouse => {
            day = Math.floor(scrubber.now)
            scrubber.pointed(day + mouse.x / width)
        }
        onPositionChanged: mouse => scrubber.pointed(Math.max(0, day + mouse.x / width))
    }
}
