pragma ComponentBehavior: Bound

import QtQuick
import Lorewright.Story

// A class's nodes by column and row, with lines to those that each needs.
Item {
    id: tree

    readonly property var nodes: Game.menu.rows.filter(row => row.role === "node")
    readonly property var spans: Array.from(["column", "row"], key => [Math.min(...nodes.map(node => node[key])), Math.max(...nodes.map(node => node[key]))])
    readonly property size cell: Qt.size(Math.min(board.width / (spans[0][1] - spans[0][0] + 1), 260), Math.min(board.height / (spans[1][1] - spans[1][0] + 1), 150))

    function middleOf(node: var): var {
        return [board.width / 2 + (node.column - (spans[0][0] + spans[0][1]) / 2) * cell.width,
                board.height / 2 + (node.row - (spans[1][0] + spans[1][1]) / 2) * cell.height]
    }

    Cursor {
        id: cursor

        rows: tree.nodes
        key: Game.menu.key
        turn: "tree"
        placeOf: node => Qt.point(node.column, node.row)
        onTaken: node => Game.take(node)
    }

    Panel {
        id: board

        width: 0.66 * tree.width
        height: tree.height

        Outlines {
            anchors.fill: parent
            shapes: tree.nodes.reduce((lines, node) => lines.concat(node.needs.map(need => ({
                points: [tree.middleOf(tree.nodes[need]), tree.middleOf(node)],
                stroke: tree.nodes[need].share > 0 ? Game.colours.accent : Qt.alpha(Game.colours.border, 0.5),
                width: 3
            }))), [])
        }

        Each {
            id: each

            items: tree.nodes

            Panel {
                id: box

                required property int index
                readonly property var node: each.kept[index]
                readonly property string subject: node.subject ?? ""

                objectName: node.label
                x: tree.middleOf(node)[0] - width / 2
                y: tree.middleOf(node)[1] - height / 2
                width: 0.82 * tree.cell.width
                height: Math.min(72, 0.85 * tree.cell.height)
                color: Qt.alpha(Game.colours.nameTag, 1)
                border.color: index === cursor.index ? Game.colours.cursor : Qt.alpha(Game.colours.border, node.offer >= 0 ? 1 : 0.35)
                border.width: index === cursor.index ? 3 : 1

                Lettering { x: 12; y: 7; width: box.width - 24; text: box.node.text; size: 20; fontSizeMode: Text.HorizontalFit; opacity: box.node.offer >= 0 || box.node.share > 0 ? 1 : 0.5 }
                Gauge { x: 12; y: box.height - height - 10; width: box.width - 24; amount: box.node.note; share: box.node.share; colour: Game.colours.accent }

                MouseArea {
                    anchors.fill: parent
                    hoverEnabled: true
                    onEntered: cursor.point(box.index)
                    onClicked: cursor.takeAt(box.index)
                }
            }
        }
    }

    Details {
        x: board.width + 16
        width: tree.width - x
        row: cursor.row
    }
}
