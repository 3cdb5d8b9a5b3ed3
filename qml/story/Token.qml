import QtQuick
import Lorewright.Story

// The party on a map, which slides along the roads.
Item {
    id: token

    property real unit: 1
    readonly property var looks: Game.map.token
    property var line: []
    property real share
    property bool isTravelling
    readonly property point at: isTravelling ? along(share) : Qt.point(looks.at[0], looks.at[1])
    readonly property point way: Qt.point(along(sliding.to).x - along(sliding.from).x, along(sliding.to).y - along(sliding.from).y)
    readonly property real tall: looks.height > 0 ? looks.height * 720 : looks.isDoll ? 84 : 58

    function along(part: real): point {
        const lengths = line.slice(1).map((to, at) => Math.hypot(to[0] - line[at][0], to[1] - line[at][1]))
        let left = part * lengths.reduce((sum, length) => sum + length, 0)
        let leg = 0
        for (; leg < lengths.length - 1 && left > lengths[leg]; ++leg)
            left -= lengths[leg]
        const [x, y] = [0, 1].map(axis => lengths[leg] > 0 ? line[leg][axis] + (line[leg + 1][axis] - line[leg][axis]) * left / lengths[leg] : line[0]?.[axis] ?? 0)
        return Qt.point(x, y)
    }

    x: at.x * unit
    y: at.y * unit
    z: 2
    onAtChanged: Theatre.standAt(Game.scene.subject, at)
    onLooksChanged: isTravelling = false

    Connections {
        target: Game

        function onCued(cue: var): void {
            if (cue.kind !== "travel" || Game.pace === 0)
                return
            token.line = cue.line
            token.share = sliding.from = cue.from
            sliding.to = cue.to
            sliding.duration = Game.time(cue.seconds)
            token.isTravelling = true
            sliding.restart()
        }
    }

    NumberAnimation { id: sliding; target: token; property: "share" }

    Rectangle {
        x: -width / 2
        y: -height + 2
        width: token.tall
        height: width
        radius: width / 2
        visible: !token.looks.picture && !token.looks.isDoll
        border.color: "#2c2230"

        Art {
            anchors.fill: parent
            anchors.margins: 4
            picture: token.looks.icon ?? {hint: "leader"}
            role: "round"
        }
    }

    Art {
        x: -width / 2
        y: -height
        width: 3 * height
        height: token.tall
        picture: token.looks.picture
        role: "soldier"
    }

    Doll {
        x: -width / 2
        y: -height + 4
        width: height / 1.7
        height: token.tall
        visible: token.looks.isDoll && !token.looks.picture
        person: ({doll: token.looks.doll, portrait: token.looks.leader})
        facing: !sliding.running ? 2 : Math.abs(token.way.x) > Math.abs(token.way.y) ? (token.way.x > 0 ? 1 : 3) : token.way.y > 0 ? 2 : 0
        metres: sliding.running ? 3 * token.share : 0
    }
}
