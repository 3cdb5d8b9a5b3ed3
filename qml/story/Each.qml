import QtQuick

// Repeats a delegate for each of `items`. Delegates last while the list changes, so that they can
// move from one frame to the next. Each reads `kept[index]`, which is there until it has gone.
Repeater {
    property var items: []
    property var kept: []

    onItemsChanged: {
        kept = items.concat(kept.slice(items.length))
        model = items.length
    }
}
