// The rows for a story's screens, drawn in software at 1280 by 720.

import {execFileSync} from 'node:child_process';
import {rmSync} from 'node:fs';
import {join} from 'node:path';

/// For each screen: a template, the record to play from, and the keys that keep it moving.
const screens = [
    ['the title', 'rpg', 'game:game', 'Down'],
    ['a place and its talk', 'rpg', 'location:inn', 'Return'],
    ['a novel', 'novel', 'event:departure', 'Return'],
    ['a map', 'showcase', 'location:town', 'Right, Down, Left, Up'],
    ['a stage', 'showcase', 'location:square', 'Left, Up, Right, Down'],
    ['a dungeon', 'showcase', 'location:dead_letters', 'Left, Right, Up, Down, Down'],
    ['a battle', 'rpg', 'troop:king', 'Return'],
    ['menus', 'rpg', 'shop:stall', 'Down, Down, Up, Up'],
    ['a campaign and its clashes', 'campaign', 'region:hushwood', 'Tab, Return'],
];

export const playingRows = ({folder, lorewright, inWindow, report, percentile}) => ({
    screens() {
        process.env.QT_QUICK_BACKEND = 'software';
        process.env.QML_DISABLE_DISK_CACHE = '1';
        const starts = [[], []];
        for (const [name, template, record, keys] of screens) {
            const game = join(folder, `play-${template}`);
            rmSync(game, {recursive: true, force: true});
            execFileSync(lorewright, ['new', game, '--template', template], {stdio: 'ignore'});
            const [first, again, ...frames] = inWindow('play', game, record, '', keys);
            const drawn = frames.pop();
            starts[0].push(first);
            starts[1].push(again);
            report(`frame, 99th percentile, ${name}`, percentile(frames, 0.99), '', 0, `budget 16 ms; ${drawn} frames drawn; starts in ${first.toFixed(0)}, then ${again.toFixed(0)}`);
        }
        report('play from here, the slowest first time', Math.max(...starts[0]), '', 0, 'budget 300 ms');
        report('play from here, the slowest later', Math.max(...starts[1]), '', 0, 'budget 100 ms');
        delete process.env.QT_QUICK_BACKEND;
        delete process.env.QML_DISABLE_DISK_CACHE;
    },
});
