import QtQuick
import QtMultimedia

// One sound, which plays when it is made and removes itself at its end. One that cannot be played
// is silence.
Item {
    id: track

    property url source

    // The setting that has its volume.
    property string kind
    property real loudness: 1
    property real rate: 1
    property bool isMuted
    property bool isAwaited
    property bool repeats
    property real loopStart
    property int startAt
    property real fadeIn
    property string folder
    property real presence: 1

    // The linter does not know the type of a player's times.
    readonly property var media: player
    readonly property int position: media.position

    function fadeTo(level: real, seconds: real): void {
        fading.stop()
        fading.to = level
        fading.duration = Math.max(seconds * 1000, 1)
        fading.start()
    }

    function fadeOut(seconds: real): void {
        fadeTo(0, seconds)
    }

    function follow(): void {
        if (player.mediaStatus === MediaPlayer.BufferedMedia && startAt > 0 && media.duration > 0) {
            const at = startAt % media.duration
            startAt = 0
            media.position = at
        } else if (player.mediaStatus === MediaPlayer.EndOfMedia && repeats) {
            media.position = loopStart * 1000
            player.play()
        } else if (player.mediaStatus === MediaPlayer.EndOfMedia || player.mediaStatus === MediaPlayer.InvalidMedia) {
            destroy()
        }
    }

    Component.onCompleted: {
        presence = fadeIn > 0 ? 0 : 1
        if (!fading.running)
            fadeTo(1, fadeIn)
        Game.isSoundAwaited = Game.isSoundAwaited || isAwaited
        player.play()
    }
    Component.onDestruction: Game.isSoundAwaited = Game.isSoundAwaited && !isAwaited

    NumberAnimation {
        id: fading

        target: track
        property: "presence"
        onFinished: {
            if (track.presence === 0)
                track.destroy()
        }
    }

    MediaPlayer {
        id: player

        source: track.source
        playbackRate: track.rate
        loops: track.repeats && track.loopStart === 0 ? MediaPlayer.Infinite : 1
        audioOutput: AudioOutput {
            volume: track.isMuted ? 0 : track.loudness * track.presence * Game.settings[track.kind]
        }
        onMediaStatusChanged: Qt.callLater(track.follow) // qmllint disable type
        onErrorOccurred: track.fadeOut(0)
    }
}
