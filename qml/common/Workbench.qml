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

    // The texts of some values as choices, after one for no value.
    function choicesOf(texts: var, textOfNone: string): var {
        const choices = Object.keys(texts).map(value => ({value, text: texts[value]}))
        choices.unshift({value: "", text: textOfNone})
        return choices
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
