// The rows for the terrain family.

import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

const template = fileURLToPath(new URL('../../resources/templates/terrain/public/config', import.meta.url));

/// A walled floor strewn with obstacles, where every creature hears each step and none can reach the
/// player, who walks in a moat. So each finds a route in every round.
function writeRoom(author, name, side, creatures) {
    const middle = side >> 1;
    const rows = Array.from({length: side}, (_, y) => Array.from({length: side}, (_, x) =>
        [x, y].some(at => at === 0 || at === side - 1) ? '#' : author.pick([...'####ssw+o', ...'.'.repeat(30)])));
    for (let placed = 0; placed < creatures;) {
        const [x, y] = [author.below(side), author.below(side)];
        if (rows[y][x] === '.' && Math.abs(y - middle) > 2) {
            rows[y][x] = 'h';
            ++placed;
        }
    }
    // The way in is a long one, and a sleeper stands in it.
    for (const [y, line] of ['wwwwwwwwwwwwww..', 'w@...........z..', 'wwwwwwwwwwwwww..'].entries())
        rows[middle - 1 + y].splice(middle - 8, line.length, ...line);
    const legend = {s: {terrain: 'straw'}, w: {terrain: 'cistern'}, '+': {terrain: 'door'}, o: {hazard: 'oil'}, h: {creature: 'hound'}, z: {creature: 'sleeper', hazard: 'glue'}};
    author.write(`terrain/playtests/${name}.json`, {version: 1, family: 'terrain', state: {hp: 100000, legend, map: rows.map(row => row.join('')).join('\n')}});
}

export const terrainRows = ({author, lorewright, race, inWindow, report, percentile}) => ({
    terrain() {
        for (const name of readdirSync(template))
            author.write(`terrain/public/config/${name}`, JSON.parse(readFileSync(join(template, name))));
        author.write('terrain/public/config/creatures.json', {hound: {glyph: 'h', hearing: 500}, sleeper: {glyph: 'z', hp: 100000}});
        const freezes = {component: 'onStay', actions: [{kind: 'status', status: 'frozen', turns: 100000}]};
        const slows = {component: 'onEnter', actions: [{kind: 'status', status: 'slowed', turns: 2}]};
        author.write('terrain/public/config/creature-rules.json', {hazards: {glue: {components: [freezes]}, oil: {glyph: '~', components: [slows]}}});
        for (const [side, creatures] of [[128, 100], [24, 5]]) {
            writeRoom(author, `room-${side}`, side, creatures);
            const times = inWindow('rounds', 'terrain', `playtests/room-${side}.json`, '');
            report(`a round of ${creatures} creatures on ${side} by ${side}, median`, percentile(times, 0.5));
            report('the same, 99th percentile', percentile(times, 0.99), '', 0, 'budget 16 ms');
        }
        const [time] = race(['taskset', '-c', '0', lorewright, 'sim', 'terrain', 'terrain', '--seeds', '10000']);
        report('sim terrain on one core, 10,000 floors', time / 10, '', 0, 'budget 1000 ms');
    },
});
