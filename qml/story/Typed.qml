import QtQuick

// A line that appears letter by letter. One that is too long for its room is made smaller.
Item {
    id: typed

    property string text
    property real size: 26

    // How many rows are shown, with a fraction of the next.
    property real rows: 1e3
    readonly property bool isDone: !typing.running
    readonly property real rowHeight: whole.contentHeight / Math.max(whole.lineCount, 1)
    property real lastWidth

    function start(): void {
        whole.forceLayout()
        typing.to = whole.lineCount - 1 + lastWidth / width
        typing.duration = Game.time(typing.to * width / (900 * Game.settings.text))
        typing.restart()
        if (typing.duration < 20)
            finish()
    }

    function finish(): void {
        typing.stop()
        rows = 1e3
    }

    NumberAnimation {
        id: typing

        target: typed
        property: "rows"
        from: 0
        onFinished: typed.finish()
    }

    component Line: Lettering {
        fontSizeMode: Text.Fit
        minimumPixelSize: 11
        lineHeight: 1.12
        wrapMode: Text.Wrap
    }

    Item {
        width: typed.width
        height: Math.min(Math.floor(typed.rows) * typed.rowHeight, typed.height)
        clip: !typed.isDone

        Line {
            id: whole

            width: typed.width
            height: typed.height
            text: typed.text
            size: typed.size
            onLineLaidOut: line => typed.lastWidth = line.implicitWidth
        }
    }

    Item {
        id: row

        y: Math.floor(typed.rows) * typed.rowHeight
        width: typed.rows % 1 * typed.width
        height: typed.rowHeight
        visible: !typed.isDone
        clip: true

        Line {
            y: -row.y
            width: typed.width
            height: typed.height
            text: typed.text
            size: typed.size
        }
    }
}
