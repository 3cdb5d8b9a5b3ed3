import QtQuick

// Text that is never taken for markup.
Text {
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    font.pixelSize: 13
}
