// Plays a score and writes it to standard output as a WAV file. ../README.md describes scores.
//
//   node synthesise.mjs SCORE [MOOD]

import {readFileSync} from 'node:fs';

const rate = 22050;
const ringSeconds = 2.5;

// A partial is [multiple of the pitch, level]. Times are in seconds; `decay` is per second.
const instruments = {
    bell: {partials: [[1, 1], [2, 0.2], [4, 0.07]], attack: 0.006, decay: 2.6, release: 0.9},
    harp: {partials: [[1, 1], [2, 0.4], [3, 0.16], [4, 0.05]], attack: 0.008, decay: 3.6, release: 0.4},
    flute: {partials: [[1, 1], [2, 0.2], [3, 0.07]], attack: 0.06, decay: 0.35, release: 0.14, vibrato: 1},
    horn: {partials: [[1, 1], [2, 0.5], [3, 0.25], [4, 0.1]], attack: 0.05, decay: 0.7, release: 0.12},
    pad: {partials: [[1, 1], [1.004, 0.5], [2, 0.2]], attack: 0.45, decay: 0.15, release: 0.7},
    bass: {partials: [[1, 1], [2, 0.45], [3, 0.12]], attack: 0.015, decay: 2, release: 0.15},
};

const semitones = {C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11};

function parseName(name) {
    const [, letter, accidental, rest] = name.match(/^([A-G])([#b]?)(.*)$/);
    return {semitone: semitones[letter] + ({'#': 1, b: -1}[accidental] ?? 0), rest};
}

// Semitones above C0, of a note such as F#4 or of a numbered tone of the chord.
function pitchOf(name, chord) {
    if (!/^\d+$/.test(name)) {
        const note = parseName(name);
        return note.semitone + 12 * Number(note.rest);
    }
    const {semitone, rest} = parseName(chord);
    const root = 29 + (semitone + 7) % 12;
    return root + [0, rest === 'm' ? 3 : 4, 7][name % 3] + 12 * Math.floor(name / 3);
}

function readScore(path, mood) {
    const score = {voices: []};
    const text = readFileSync(path, 'utf8').replace(/\n +/g, ' ');
    for (const line of text.split('\n').filter(line => line && !line.startsWith('#'))) {
        const [head, body] = line.split(/: (.*)/).map(part => part.trim().split(/[\s|]+/));
        const [name, level, ...moods] = head;
        if (!(name in instruments))
            score[name] = body;
        else if (moods.length === 0 || moods.includes(mood))
            score.voices.push({instrument: instruments[name], level: Number(level), notes: body});
    }
    return score;
}

function addNote(samples, {instrument, level}, pitch, start, length) {
    const {partials, attack, decay, release, vibrato = 0} = instrument;
    const frequency = 440 * 2 ** ((pitch - 57) / 12);
    const ease = x => Math.sin(Math.PI / 2 * Math.min(1, Math.max(0, x))) ** 2;
    const first = Math.round(start * rate);
    for (let i = 0; i < (length + release) * rate; ++i) {
        const time = i / rate;
        const envelope = ease(time / attack) * ease((length + release - time) / release);
        const wobble = vibrato * ease(time / 0.5) * 1e-4 * Math.sin(2 * Math.PI * 5 * time);
        for (const [multiple, share] of partials)
            samples[first + i] += level * share * envelope * Math.exp(-decay * time * Math.sqrt(multiple))
                * Math.sin(2 * Math.PI * frequency * multiple * (time + wobble));
    }
}

function withEcho(dry) {
    const mixed = dry.slice();
    for (const delay of [1051, 1327, 1613, 1979, 2411]) {
        const echo = new Float64Array(dry.length);
        for (let i = delay; i < dry.length; ++i) {
            echo[i] = 0.6 * echo[i - 1] + 0.4 * (dry[i - delay] + 0.66 * echo[i - delay]);
            mixed[i] += 0.09 * echo[i];
        }
    }
    return mixed;
}

function perform({tempo, eighths, chords, voices}) {
    const eighth = 30 / tempo[0];
    const total = eighths[0] * (chords?.length ?? 1);
    const end = Math.round(total * eighth * rate);
    const samples = new Float64Array(end + Math.round(ringSeconds * rate));
    for (const voice of voices) {
        for (let at = 0, index = 0; at < total; ++index) {
            const [names, length = 1] = voice.notes[index % voice.notes.length].split('/');
            const chord = chords?.[Math.floor(at / eighths[0])];
            for (const name of names === '-' ? [] : names.split('+'))
                addNote(samples, voice, pitchOf(name, chord), at * eighth, length * eighth * 0.94);
            at += Number(length);
        }
    }
    const heard = withEcho(samples);
    if (!chords)
        return heard.slice(0, heard.findLastIndex(sample => Math.abs(sample) > 2e-4));
    // A song loops, so what rings on past its end is heard at its start.
    return heard.slice(0, end).map((sample, i) => sample + (heard[end + i] ?? 0));
}

function wave(samples) {
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    if (!(peak < 0.9))
        throw new Error(`The score peaks at ${peak}. Lower the levels of its voices.`);
    const data = Int16Array.from(samples, sample => Math.round(sample * 32767));
    const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
    return Buffer.concat([
        Buffer.from('RIFF'), words(36 + data.byteLength),
        Buffer.from('WAVEfmt '), words(16, 1 | 1 << 16, rate, rate * 2, 2 | 16 << 16),
        Buffer.from('data'), words(data.byteLength), Buffer.from(data.buffer),
    ]);
}

process.stdout.write(wave(perform(readScore(...process.argv.slice(2)))));
