pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// The characters in a ring, by affiliation, with a line for how each sees another.
Panel {
    id: chart

    readonly property var profiles: Game.menu.rows.filter(row => row.profile).map(row => row.profile).sort((a, b) => a.affiliation.localeCompare(b.affiliation))
    readonly property var you: profiles.reduce((all, profile) => all.concat(profile.relations), []).find(relation => relation.who === "you")
    readonly property real side: Math.min(84, 1100 / Math.max(profiles.length, 1))

    function placeOf(id: string): var {
        const at = profiles.findIndex(profile => profile.id === id)
        const angle = 2 * Math.PI * at / profiles.length + (profiles.length === 2 ? 0 : Math.PI / 2)
        return at === 0 && profiles.length === 1 && !you ? [width / 2, height / 2] : at >= 0 ? [width / 2 - (width / 2 - 110) * Math.cos(angle), height / 2 - 14 - (height / 2 - 100) * Math.sin(angle)] : id === "you" ? [width / 2, height / 2] : null
    }

    // It stops short of both faces, and runs beside the line that comes the other way.
    function arrowOf(from: var, to: var): var {
        const length = Math.max(Math.hypot(to[0] - from[0], to[1] - from[1]), 1)
        const [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length]
        return [0.75 * side, length - 0.75 * side].map(along => [from[0] + x * along - y * 14, from[1] + y * along + x * 14])
    }

    Outlines {
        anchors.fill: parent
        shapes: chart.profiles.reduce((lines, profile) => lines.concat(profile.relations.filter(relation => chart.placeOf(relation.who)).map(relation => ({
            points: chart.arrowOf(chart.placeOf(profile.id), chart.placeOf(relation.who)),
            stroke: Game.relationColours[relation.kind] ?? "white",
            width: 3,
            isOpen: true,
            hasArrow: true
        }))), [])
    }

    Plate {
        anchors.centerIn: parent
        text: chart.you?.name ?? ""
    }

    Repeater {
        model: chart.profiles

        Art {
            id: face

            required property var modelData
            readonly property string subject: modelData.subject

            x: (chart.placeOf(modelData.id)?.[0] ?? 0) - width / 2
            y: (chart.placeOf(modelData.id)?.[1] ?? 0) - height / 2
            width: chart.side
            height: width
            picture: modelData.pictures[0] ?? {hint: modelData.name}
            role: modelData.isFoe ? "creature" : "round"

            Lettering {
                anchors.horizontalCenter: parent.horizontalCenter
                y: face.height + 2
                text: face.modelData.affiliation ? face.modelData.name + "\n" + face.modelData.affiliation : face.modelData.name
                size: 17
                isEdged: true
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
