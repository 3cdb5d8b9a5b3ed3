import QtQuick

// Passes what is to be heard to Sound.qml, which is loaded with the first sound that has a file.
Item {
    id: speaker

    property bool isMuted
    property var waiting: []

    signal wanted(var cue)

    function hear(cue: var): void {
        if (isMuted)
            return
        if (sound.status === Loader.Ready)
            return wanted(cue)
        waiting.push(cue)
        loading.start()
    }

    function followSong(): void {
        if (Game.song.file !== "" && !isMuted)
            loading.start()
    }

    onIsMutedChanged: followSong()

    Connections {
        target: Game

        function onSongChanged(): void {
            speaker.followSong()
        }

        function onCued(cue: var): void {
            if ((cue.kind === "voice" && !cue.missing) || cue.kind === "sound" || (cue.kind === "music" && sound.status === Loader.Ready))
                speaker.hear(cue)
        }
    }

    // The picture comes first.
    Timer {
        id: loading

        interval: 100
        onTriggered: {
            if (sound.status === Loader.Null)
                sound.setSource("Sound.qml", {speaker})
        }
    }

    Loader {
        id: sound

        asynchronous: true
        onLoaded: speaker.waiting.splice(0).slice(-2).forEach(cue => speaker.wanted(cue))
    }
}
