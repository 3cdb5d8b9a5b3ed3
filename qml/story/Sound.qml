pragma ComponentBehavior: Bound

import QtQuick
import QtMultimedia
import Lorewright.Story

// Music, effects and voices. Where there is no device, no player is even made.
Item {
    id: sound

    required property Speaker speaker
    readonly property bool isHeard: !speaker.isMuted && devices.audioOutputs.length > 0
    readonly property string song: isHeard ? Game.song.file : ""
    readonly property int line: Game.has.talk ? Game.talk.number : -1
    property Track music
    property Track voice
    property real fade: 0.4

    function start(file: string, properties: var): Track {
        return track.createObject(sound, Object.assign({source: Theatre.urlOf(file)}, properties)) as Track
    }

    function changeSong(): void {
        const {loops, loopStart, keepsTime, volume} = Game.song
        const isAnotherMood = keepsTime && music?.folder === song.replace(/[^/]*$/, "")
        const startAt = isAnotherMood ? music.position : 0
        music?.fadeOut(fade)
        music = song === "" ? null : start(song, {kind: "music", loudness: volume, repeats: loops, loopStart, startAt, fadeIn: music ? fade : 0, folder: song.replace(/[^/]*$/, "")})
        fade = 0.4
    }

    function varied(share: real): real {
        return 1 + share * (2 * Math.random() - 1)
    }

    // A frame's cues come just after its song.
    onSongChanged: Qt.callLater(changeSong) // qmllint disable type
    onLineChanged: {
        if (Game.style.cutsVoice)
            voice?.fadeOut(0.05)
    }

    MediaDevices {
        id: devices
    }

    Binding {
        target: Game
        property: "isVoicePlaying"
        value: sound.voice !== null
    }

    Component {
        id: track

        Track {
            isMuted: !sound.isHeard
        }
    }

    Connections {
        target: sound.speaker

        function onWanted(cue: var): void {
            if (cue.kind === "music") {
                sound.fade = cue.fade ?? 0.4
            } else if (cue.kind === "voice" && sound.isHeard) {
                sound.voice?.fadeOut(0.05)
                sound.voice = sound.start(cue.voice, {kind: "voices"})
            } else if (sound.isHeard && Game.pace > 0 && sound.children.length < 12) {
                sound.start(cue.file, {kind: "sounds", loudness: sound.varied(Game.style.volumeVariation) / (1 + Game.style.volumeVariation),
                                       rate: sound.varied(Game.style.pitchVariation), isAwaited: cue.isAwaited === true})
            }
        }
    }
}
