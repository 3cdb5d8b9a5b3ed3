import QtQuick
import QtQuick.Layouts

// A row within a column. Qt 6.4 does not always arrange a layout that lies directly in another.
Item {
    default property alias content: row.data

    Layout.fillWidth: true
    implicitHeight: 24

    RowLayout {
        id: row

        anchors.fill: parent
        spacing: 4
    }
}
