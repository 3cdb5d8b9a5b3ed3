pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// The last ten seconds of a few attributes, each from 0 to its most.
Rectangle {
    id: trace

    required property Colours colours
    required property var series
    required property real time
    readonly property var inks: [colours.bad, colours.good, colours.accent, colours.warning]

    // A point is a time, and the value until then. Lines are set apart by `shift`, so that none hides another.
    function draw(context: var, line: var, shift: real): void {
        const values = line.points.map(point => point[1]).concat([line.value, line.most, 0])
        const least = Math.min.apply(null, values)
        const span = Math.max.apply(null, values) - least || 1
        const yOf = value => 1 + shift + (canvas.height - 8) * (1 - (value - least) / span)
        context.beginPath()
        let y = yOf(line.value)
        context.moveTo(canvas.width, y)
        for (const point of line.points.slice().reverse()) {
            const x = canvas.width * (1 - (time - point[0]) / 10)
            context.lineTo(x, y)
            y = yOf(point[1])
            context.lineTo(x, y)
        }
        context.lineTo(canvas.width * (1 - time / 10), y)
        context.stroke()
    }

    color: "transparent"
    border.color: colours.line
    radius: 6
    onTimeChanged: canvas.requestPaint()
    onSeriesChanged: canvas.requestPaint()

    Canvas {
        id: canvas

        anchors.fill: parent
        anchors.margins: 4
        anchors.topMargin: 20
        onPaint: {
            const context = getContext("2d")
            context.reset()
            context.fillStyle = trace.colours.line
            for (let second = Math.ceil(trace.time - 10); second <= trace.time; ++second)
                context.fillRect(Math.round(width * (1 - (trace.time - second) / 10)), 0, 1, height)
            context.lineWidth = 2
            trace.series.forEach((line, index) => {
                context.strokeStyle = trace.inks[index]
                trace.draw(context, line, 2 * index)
            })
        }
    }

    Row {
        x: 7
        y: 3
        spacing: 12

        Repeater {
            model: trace.series.length

            Words {
                required property int index

                text: trace.series[index]?.label ?? ""
                color: trace.inks[index]
                font.pixelSize: 11
            }
        }
    }
}
