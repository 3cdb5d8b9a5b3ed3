// The benchmark: node run.mjs PROGRAMS CACHE [ROW...]. SEED in the environment picks the workloads.

import {execFileSync} from 'node:child_process';
import {mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

import {abilitiesRows} from './abilities.mjs';
import {familyRows} from './families.mjs';
import {Peers} from './peers.mjs';
import {playingRows} from './playing.mjs';
import {simulationRows} from './simulation.mjs';
import {raceToPaint, rememberTab} from './startup.mjs';
import {terrainRows} from './terrain.mjs';
import {Author, blockColour, reactionSchema} from './workloads.mjs';

const [programs, cache, ...wanted] = process.argv.slice(2);
const lorewright = join(programs, 'lorewright');
const storySchemas = fileURLToPath(new URL('../../schemas/story', import.meta.url));
const folder = process.env.KEEP_IN ?? mkdtempSync(join(tmpdir(), 'lorewright-bench-'));
const author = new Author(Number(process.env.SEED ?? 1), folder);
const peers = new Peers(cache);

const percentile = (times, share) => [...times].sort((a, b) => a - b)[Math.floor((times.length - 1) * share)];
const median = times => percentile(times, 0.5);

/// Runs commands in turn, seven times, and gives the median of each. A command that fails stops all.
function race(...commands) {
    const times = commands.map(() => []);
    for (let round = 0; round < 7; ++round) {
        commands.forEach(([program, ...operands], i) => {
            const start = performance.now();
            execFileSync(program, operands, {cwd: folder, stdio: 'ignore'});
            times[i].push(performance.now() - start);
        });
    }
    return times.map(median);
}

function inWindow(...operands) {
    const out = execFileSync('xvfb-run', ['-a', '-s', '-screen 0 1280x900x24', join(programs, 'lorewright_bench'), ...operands], {cwd: folder, stdio: ['ignore', 'pipe', 'ignore']});
    return out.toString().trim().split('\n').map(Number);
}

function report(work, ours, peer, theirs, goal, unit = 'ms') {
    const figure = amount => `${amount.toFixed(1)} ${unit}`.padStart(11);
    const against = peer ? `${figure(theirs)}  ${peer.padEnd(28)}${(theirs / ours).toFixed(1).padStart(6)}x` : ''.padEnd(48);
    console.log(`${work.padEnd(52)}${figure(ours)}${against}  ${goal ?? ''}`.trimEnd());
}

const rows = {
    ...simulationRows({author, programs, race, report, median}),
    ...terrainRows({author, lorewright, race, inWindow, report, percentile}),
    ...playingRows({folder, lorewright, inWindow, report, percentile}),
    ...abilitiesRows({author, peers, lorewright, race, inWindow, report, percentile}),
    ...familyRows({author, peers, lorewright, race, inWindow, report, percentile}),

    schema() {
        author.write('reaction.schema.json', reactionSchema);
        for (const count of [5000, 20]) {
            for (let i = 0; i < count; ++i)
                author.write(`reactions-${count}/${i}.json`, author.reaction(i, 8));
            const [ours, theirs] = race([lorewright, 'check', '--schema', 'reaction.schema.json', `reactions-${count}`],
                peers.ajv('-s', 'reaction.schema.json', '-d', `reactions-${count}/*.json`));
            report(`check --schema, ${count} files`, ours, peers.name('ajv-cli'), theirs, count === 5000 ? 'goal 3x' : '');
        }
    },

    story() {
        const others = readdirSync(storySchemas).filter(name => name !== 'data.schema.json');
        // ajv finds the files that a schema refers to by their $id.
        const named = name => author.write(`story-schemas/${name}`, {...JSON.parse(readFileSync(join(storySchemas, name))), $id: name});
        const ajv = peers.ajv('-s', named('data.schema.json'), ...others.flatMap(name => ['-r', named(name)]));
        for (const count of [8000, 20]) {
            const world = author.story(`story-${count}`, count);
            const [ours, theirs] = race([lorewright, 'check', '--only', 'structure', `story-${count}`], [...ajv, '-d', world]);
            report(`check --only structure, ${count} places`, ours, peers.name('ajv-cli'), theirs, count === 8000 ? 'goal 2x' : '');
        }
    },

    async keystroke() {
        for (const count of [715, 20]) {
            const world = author.story(`typing-${count}`, count);
            const place = Math.floor(count / 2);
            const ours = inWindow('keystroke', `typing-${count}`, 'data/world.yaml', `/locations/place_${place}/exits/0/to`);
            const line = 14 * place + 13;
            const position = {line, character: readFileSync(world, 'utf8').split('\n')[line].indexOf('}')};
            const theirs = await peers.keystrokes(world, join(storySchemas, 'data.schema.json'), position);
            report(`keystroke to diagnostics, ${14 * count + 1} lines`, median(ours), peers.name('yaml-language-server'), median(theirs), count === 715 ? 'goal 20x' : '');
        }
    },

    async form() {
        for (const count of [40, 2]) {
            const reaction = author.reaction(0, count);
            author.write(`form-${count}/s.json`, reactionSchema);
            author.write(`form-${count}/a.json`, {$schema: 's.json', ...reaction});
            const ours = inWindow('form', `form-${count}`, 'a.json', '');
            const theirs = await peers.forms(reactionSchema, reaction);
            const peer = peers.name('@json-editor/json-editor');
            report(`form of ${count} items, the first`, ours[0], peer, theirs[0], count === 40 ? 'goal 20x' : '');
            report(`form of ${count} items, later ones`, median(ours.slice(1)), peer, median(theirs.slice(1)), count === 40 ? 'goal 20x' : '');
        }
    },

    frame() {
        const records = Array.from({length: 20000}, (_, id) => ({id, name: author.phrase(2), weight: author.below(90), next: author.below(20000)}));
        author.write('many/items.json', records);
        author.write('many/s.json', {type: 'array', uniqueItems: true, items: {properties: {name: {type: 'string'}}, required: ['id']}});
        author.write('many/lorewright.yaml', {content: [{files: 'items.json', schema: 's.json',
            records: {kind: 'item', at: '/*', id: 'id', label: 'name'}, refs: [{at: '/*/next', kind: 'item'}]}]});
        report('frame, 99th percentile, last of 20000 JSON records', percentile(inWindow('frame', 'many', 'items.json', '/19999', 'name'), 0.99), '', 0, 'budget 16 ms');
        author.write('whole/items.json', records);
        author.write('whole/lorewright.yaml', {content: [{files: 'items.json', schema: '../many/s.json'}]});
        report('frame, 99th percentile, the same as one form', percentile(inWindow('frame', 'whole', 'items.json', '', '19999/name'), 0.99), '', 0, 'budget 16 ms');
        author.story('many-places', 20000);
        report('frame, 99th percentile, last of 20000 places', percentile(inWindow('frame', 'many-places', 'data/world.yaml', '/locations/place_19999', 'desc'), 0.99), '', 0, 'budget 16 ms');
    },

    async canvas() {
        for (const count of [5000, 20]) {
            const name = `stage-${count}`;
            const map = author.stage(name, count);
            const [ours, theirs] = await raceToPaint([
                {command: [lorewright, join(folder, name)], prepare: home => rememberTab(home, join(folder, name), 'data/world.yaml', '/locations/place_0')},
                {command: ['tiled', '--new-instance', '--disable-opengl', map]}], blockColour);
            report(`start to a painted scene of ${count} polygons`, median(ours.times), 'Tiled', median(theirs.times), count === 5000 ? 'goal 2x' : '');
            report('memory then', median(ours.memory), 'Tiled', median(theirs.memory), count === 5000 ? 'goal over 1x' : '', 'MB');
            report(`frame, 99th percentile, dragging among ${count}`, percentile(inWindow('drag', name, 'data/world.yaml', '/locations/place_0'), 0.99), '', 0, 'budget 16 ms');
        }
        for (const side of [255, 21]) {
            author.dungeon(`dungeon-${side}`, side);
            report(`frame, 99th percentile, painting ${side} by ${side} cells`, percentile(inWindow('paint', `dungeon-${side}`, 'data/world.yaml', '/locations/place_0'), 0.99), '', 0, 'budget 16 ms');
        }
    },

    keywords() {
        author.write('unique.schema.json', {uniqueItems: true});
        author.write('unique.json', Array.from({length: 50000}, (_, id) => ({name: author.phrase(2), tags: [author.phrase(1)], id})));
        author.write('pattern.schema.json', {pattern: '^([a-z]+ ?)*$'});
        author.write('pattern.json', JSON.stringify(author.phrase(90000).slice(0, 500000)));
        for (const [name, work] of [['unique', 'uniqueItems, 50000 records'], ['pattern', 'pattern, 500000 characters']])
            report(work, race([lorewright, 'check', '--schema', `${name}.schema.json`, `${name}.json`])[0], '', 0, 'budget 1000 ms');
    },
};

try {
    console.log(`${'Work'.padEnd(52)} Lorewright       Peer`);
    for (const name of wanted.length > 0 ? wanted : Object.keys(rows)) {
        if (!rows[name])
            throw new Error(`The rows are ${Object.keys(rows).join(', ')}.`);
        await rows[name]();
    }
} finally {
    if (!process.env.KEEP_IN)
        rmSync(folder, {recursive: true});
}
