import QtQuick

// The root of a screen that is a tool and not a picture of a game. It looks like the editor.
Rectangle {
    id: bench

    readonly property Colours colours: Colours {}

    signal acted(string verb, string json)
    signal advanced(int milliseconds)

    function act(verb: string, value: var): void {
        acted(verb, JSON.stringify(value))
    }

    // Opens a list under an item. Each choice has a `value` and a `text`.
    function offer(anchor: Item, choices: var, take: var): void {
        menu.open(anchor, choices, take)
    }

    color: colours.surface
    focus: true

    ChoiceList {
        id: menu

        anchors.fill: parent
        z: 100
        colours: bench.colours
        onClosed: bench.forceActiveFocus()
    }
}
