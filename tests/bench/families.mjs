// The rows for the forage and kit families.

import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

const schemas = fileURLToPath(new URL('../../schemas/forage', import.meta.url));
const sprite = 'core/art:items/thing';
const range = (count, make) => Array.from({length: count}, (_, i) => make(i));

/// A gathering game with a resource for each tenth reaction. With `side`, it has a map.
function writeWorld(author, name, count, side) {
    const write = (type, id, fields) => author.write(`${name}/content/core/${type}s/${id}.json`,
        {format: 1, type, id: `core/${id}`, title: author.phrase(2), creator: 'core', ...fields});
    const item = id => ({id: `core/${id}`, name: author.phrase(2), description: author.phrase(9), kind: 'food', rarity: 'common',
        class: 'plant', tier: 1, family: 'berry', tags: ['wild', 'sweet'], sprite, weight: author.below(4), food: {satiety: 1 + author.below(9)}});
    const node = output => ({output: `core/${output}`, yield: 2, active_ms: 2000 + author.below(999), respawn_ms: 60000, level: 1, sprite});
    const resources = Math.ceil(count / 10);
    for (let i = 0; i < resources; ++i)
        write('resource', `plant-${i}`, {items: [item(`fruit-${i}`)], node: {...node(`fruit-${i}`), count: 12, place: {slot: `core/plot-${i}`}}});
    for (let i = 0; i < count; ++i) {
        const when = {hours: [author.below(12), 13 + author.below(11)], chance_pct: 1 + author.below(99)};
        const on = {resource: `core/plant-${Math.floor(i / 10)}`};
        const reaction = i % 10 === 0 ? {on, when, then: {appear: {...node(`find-${i}-0`), at: 'below'}}}
            : i % 10 < 3 ? {on: {tag: 'meadow'}, when: {...when, player_within: 4}, then: {cue: 'birds_lift'}}
            : {on, when: {...when, weather: 'rain'}, then: {wait: 1100 + author.below(900)}};
        write('reaction', `reaction-${i}`, {items: range(8, k => item(`find-${i}-${k}`)), reaction});
    }
    if (side) {
        write('map', 'world', {map: {width: side, height: side, spawn: {x: 0, y: 0}, legend: {'.': {sprite, solid: false, tag: 'meadow'}},
            ground: range(side, () => '.'.repeat(side)), props: [],
            slots: range(resources, i => ({id: `core/plot-${i}`, kind: 'resource', x: 2 + i % 5 * 14, y: 2 + Math.floor(i / 5) * 14, w: 12, h: 12}))}});
    }
}

function writeKit(author, name, ruleCount, itemsInSlot) {
    const slots = ['darts', 'stems', 'flights', 'footwear', 'shirt', 'case'];
    const effects = () => ({scoring: author.below(9) - 4, grip: author.below(9) - 4, travel: 1, stamina: -1});
    const condition = () => author.pick([
        {slot: author.pick(slots), field: 'weight', op: author.pick(['gte', 'lt']), value: 10 + author.below(20)},
        {slot: author.pick(slots), field: 'tier', op: 'in', value: [author.pick(['club', 'pro']), 'elite']},
        {sameBrand: [author.pick(slots.slice(0, 3)), author.pick(slots.slice(3))]},
        {balance: author.pick(['balanced', 'noseHeavy'])}]);
    author.write(`${name}/data/kit/items.json`, slots.flatMap(slot => range(itemsInSlot, i => ({id: `core.item.${slot}-${i}`, slot,
        weight: 10 + author.below(20), tier: author.pick(['club', 'pro', 'elite']), brand: author.pick(['a', 'b', 'c']), tilt: author.below(3) - 1, effects: effects()}))));
    author.write(`${name}/data/kit/rules.json`, range(ruleCount, i => ({id: `core.kitrule.r${i}`, name: author.phrase(2), text: author.phrase(9),
        ...i % 11 === 10 ? {kind: 'block', when: range(4, condition)} : {kind: author.pick(['clash', 'synergy']), when: range(1 + author.below(3), condition), effects: effects()}})));
}

export const familyRows = ({author, peers, lorewright, race, inWindow, report, percentile}) => ({
    forage() {
        // ajv finds the files that a schema refers to by their $id.
        const named = name => author.write(`forage-schemas/${name}`, {...JSON.parse(readFileSync(join(schemas, name))), $id: name});
        const ajv = peers.ajv('-s', named('reaction.schema.json'), ...readdirSync(schemas).filter(name => name.startsWith('common')).flatMap(name => ['-r', named(name)]));
        for (const count of [5000, 20]) {
            const name = `world-${count}`;
            writeWorld(author, name, count);
            const [ours, theirs] = race([lorewright, 'check', name], [...ajv, '-d', `${name}/content/core/reactions/*.json`]);
            report(`check, every rule of ${count} reaction files`, ours, peers.name('ajv-cli'), theirs, count === 5000 ? 'goal 2x' : '');
            report('a changed yield to fresh values', percentile(inWindow('verdict', name, 'content/core/resources/plant-1.json', '/node/yield'), 0.5), '', 0, 'budget 100 ms');
        }
        writeWorld(author, 'wide', 200, 256);
        report('frame, 99th percentile, scrubbing 256 by 256 tiles', percentile(inWindow('scrub', 'wide', 'content/core/reactions/reaction-1.json', ''), 0.99), '', 0, 'budget 16 ms');
    },

    kit() {
        writeKit(author, 'loadouts', 22, 11);
        const [time] = race(['taskset', '-c', '0', lorewright, 'sim', 'kit', 'loadouts']);
        report('sim kit on one core, 22 rules, a million loadouts', time / 12 ** 6 * 1e6, '', 0, 'budget 1000 ms');
        for (const count of [2000, 22]) {
            writeKit(author, `rules-${count}`, count, 20);
            report(`a changed lever to the analysis of ${count} rules`, percentile(inWindow('verdict', `rules-${count}`, 'data/kit/rules.json', '/1/effects/travel'), 0.5), '', 0, 'budget 100 ms');
        }
    },
});
