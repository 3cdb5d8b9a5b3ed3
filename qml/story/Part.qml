import QtQuick

// A layer that is read from its file when it is first needed.
Loader {
    property string file

    // Whether it stays, hidden, while there is no file.
    property bool isKept

    anchors.fill: parent
    visible: file !== ""
    onFileChanged: source = file === "" && isKept ? source : file
}
