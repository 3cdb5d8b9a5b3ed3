pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../common"

// How time runs, and whether events raise themselves.
Line {
    id: clock

    required property Workbench bench
    required property real time
    required property real eventDelay
    required property bool isPaused
    required property real speed
    readonly property var speeds: [0.1, 0.25, 0.5, 1, 2, 5]
    readonly property var delays: [-1, 0, 0.1, 0.25, 0.5, 1, 2]

    signal pauseWanted(bool isWanted)
    signal speedWanted(real wanted)

    function delayInWords(delay: real): string {
        return delay < 0 ? qsTr("Events: by hand") : qsTr("Events: after %1 s").arg(delay)
    }

    Chip {
        colours: clock.bench.colours
        text: qsTr("Pause")
        isOn: clock.isPaused
        onClicked: clock.pauseWanted(!clock.isPaused)
    }

    Chip {
        colours: clock.bench.colours
        text: qsTr("Step")
        onClicked: {
            clock.pauseWanted(true)
            clock.bench.advanced(50)
        }
    }

    Chip {
        id: pace

        colours: clock.bench.colours
        name: qsTr("Speed")
        text: qsTr("× %1").arg(clock.speed)
        isOn: clock.speed !== 1
        opensList: true
        onClicked: clock.bench.offer(pace, clock.speeds.map(value => ({value, text: qsTr("× %1").arg(value)})), value => clock.speedWanted(value))
    }

    Words {
        Layout.fillWidth: true
        Layout.leftMargin: 6
        text: qsTr("%1 s").arg(clock.time.toFixed(2))
        color: clock.bench.colours.muted
    }

    Chip {
        id: events

        colours: clock.bench.colours
        name: qsTr("Events")
        text: clock.delayInWords(clock.eventDelay)
        opensList: true
        onClicked: clock.bench.offer(events, clock.delays.map(value => ({value, text: clock.delayInWords(value)})),
                                     delay => clock.bench.act("set", {event_delay: delay < 0 ? null : delay}))
    }
}
