// Generates what the benchmark works on. The same seed gives the same files.

import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';

const words = ('amber bitter copper dusk ember fern glass harbour iron juniper kelp lantern moss nettle ' +
    'oak peat quartz reed salt thistle umber vine willow yarrow').split(' ');

export class Author {
    constructor(seed, folder) {
        this.state = seed >>> 0 || 1;
        this.folder = folder;
    }

    below(count) {
        this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
        return Math.floor(this.state / 2 ** 32 * count);
    }

    pick(list) { return list[this.below(list.length)]; }

    phrase(length) { return Array.from({length}, () => this.pick(words)).join(' '); }

    write(name, content) {
        const path = join(this.folder, name);
        mkdirSync(dirname(path), {recursive: true});
        writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2) + '\n');
        return path;
    }

    reaction(number, itemCount) {
        const item = () => ({
            id: `core/${this.pick(words)}-${this.below(1000)}`,
            name: this.phrase(2),
            description: this.phrase(9),
            role: this.pick(roles),
            count: 1 + this.below(9),
            weight: this.below(400) / 8,
            consumed: this.below(2) === 0,
            tags: [this.pick(words), `${this.pick(words)}-grade`],
            effect: this.below(2) ? {kind: 'heal', amount: this.below(50)} : {kind: 'spoil', after: this.below(9000)},
        });
        return {format: 1, type: 'reaction', id: `core/reaction-${number}`, title: this.phrase(3),
            items: Array.from({length: itemCount}, item)};
    }

    /// A story with one stage of many blocks, and the same polygons as a map for Tiled, whose path it gives.
    stage(name, count) {
        const columns = Math.ceil(Math.sqrt(count * 16 / 9));
        const side = Math.floor(3800 / columns);
        const blocks = Array.from({length: count}, (_, i) => Array.from({length: 6}, (_, corner) => {
            const reach = side * (0.25 + this.below(15) / 100);
            return [Math.cos, Math.sin].map((wave, axis) =>
                Math.round(20 + side * ((axis ? Math.floor(i / columns) : i % columns) + 0.5) + reach * wave(corner * Math.PI / 3)));
        }));
        this.story(name, 1);
        this.write(`${name}/data/world.yaml`, [
            'locations:', '  place_0:', '    background: stage.png', '    stage:',
            '      walk: [[[0, 0], [3840, 0], [3840, 2900], [0, 2900]]]',
            '      scale: [{at: [9, 2000], height: 60}, {at: [9, 100], height: 30}]',
            '      spots: {start: {at: [5, 5]}, far: {at: [3830, 2890]}}',
            '      blocks:', ...blocks.map(block => `        - ${JSON.stringify(block).replaceAll(',', ', ')}`), ''].join('\n'));
        return this.write(`${name}.tmx`, [
            '<map version="1.8" orientation="orthogonal" width="120" height="90" tilewidth="32" tileheight="32">',
            `<objectgroup id="1" color="${blockColour}">`,
            ...blocks.map((block, i) => `<object id="${i + 1}" x="0" y="0"><polygon points="${block.join(' ')}"/></object>`),
            '</objectgroup></map>'].join('\n'));
    }

    /// A story with one dungeon of scattered walls and chests.
    dungeon(name, side) {
        const cell = (x, y) => x === 1 && y === 1 ? 'S' : x % (side - 1) === 0 || y % (side - 1) === 0 || (x % 2 + y % 2 === 0) ? '#' : x % 2 + y % 2 === 2 && this.below(40) === 0 ? 'T' : '.';
        const rows = Array.from({length: side}, (_, y) => '        ' + Array.from({length: side}, (_, x) => cell(x, y)).join(''));
        this.story(name, 1);
        this.write(`${name}/data/world.yaml`, ['locations:', '  place_0:', '    dungeon:',
            '      tiles: {S: {start: true}, T: {name: Chest, do: [{gold: 1}]}}', '      map: |', ...rows, ''].join('\n'));
    }

    /// A story game whose places are all in data/world.yaml, 14 lines each.
    story(name, placeCount) {
        this.write(`${name}/game.yaml`, 'schema_version: 3\nid: bench\ntitle: Bench\nlanguage: en\nstart: {location: place_0, party: [hero]}\n');
        this.write(`${name}/data/rules.yaml`, [
            'classes:',
            '  folk: {stats: {mhp: 20, mmp: 5, atk: 1, def: 1, mat: 1, mdf: 1, agi: 1, luk: 1}, exp_for: level * 10}',
            'actors: {hero: {name: Hero, class: folk}}',
            'skills: {attack: {name: Attack, effects: [{damage: 1}]}, guard: {name: Guard, scope: self}}', ''].join('\n'));
        const place = (_, i) => [
            `  place_${i}:`,
            `    name: ${this.phrase(2)}`,
            `    desc: ${this.phrase(7)}`,
            '    people:',
            `      - name: ${this.pick(words)}`,
            '        talk:',
            `          - if: flag.met_${i} && gold > ${this.below(90)}`,
            '            then:',
            `              - say: {who: hero, text: ${this.phrase(5)}}`,
            '            else:',
            `              - set: {flag.met_${i}: true}`,
            '    exits:',
            `      - {to: place_${(i + 1) % placeCount}}`,
            `      - {to: place_${this.below(placeCount)}, label: ${this.phrase(2)}}`, ''].join('\n');
        return this.write(`${name}/data/world.yaml`, 'locations:\n' + Array.from({length: placeCount}, place).join(''));
    }
}

/// The colour in which the canvas outlines a block.
export const blockColour = '#ff5a52';

const roles = ['input', 'output', 'catalyst', 'tool'];
const id = {type: 'string', pattern: '^[a-z0-9-]+/[a-z0-9-]+$'};
const object = (properties, required = Object.keys(properties)) => ({type: 'object', properties, required, additionalProperties: false});

export const reactionSchema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...object({
        $schema: {type: 'string'},
        format: {type: 'integer', const: 1},
        type: {type: 'string', enum: ['reaction']},
        id,
        title: {type: 'string', minLength: 1},
        creator: {type: 'string'},
        items: {type: 'array', minItems: 1, items: {$ref: '#/definitions/item'}},
    }, ['format', 'type', 'id', 'items']),
    definitions: {
        item: object({
            id,
            name: {type: 'string', maxLength: 80},
            description: {type: 'string'},
            role: {type: 'string', enum: roles},
            count: {type: 'integer', minimum: 1},
            weight: {type: 'number', minimum: 0},
            consumed: {type: 'boolean'},
            tags: {type: 'array', items: {type: 'string'}, uniqueItems: true},
            effect: {oneOf: [
                object({kind: {type: 'string', const: 'heal'}, amount: {type: 'integer'}}),
                object({kind: {type: 'string', const: 'spoil'}, after: {type: 'integer'}}),
            ]},
        }, ['id', 'role', 'count']),
    },
};
