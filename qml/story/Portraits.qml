pragma ComponentBehavior: Bound

import QtQuick

// The standing pictures of those who talk. Each stays until it has made its exit.
Item {
    id: stage

    anchors.fill: parent

    Connections {
        target: Game

        function onPortraitsChanged(): void {
            for (const portrait of Game.portraits) {
                let at = 0
                while (at < cast.count && cast.get(at).who !== portrait.who)
                    ++at
                if (at === cast.count)
                    cast.append({who: portrait.who})
            }
        }
    }

    Repeater {
        model: ListModel { id: cast }

        Portrait {}
    }
}
