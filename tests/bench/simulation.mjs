// The benchmark's rows for the story simulation.

import {execFileSync} from 'node:child_process';
import {join} from 'node:path';

const statNames = ['mhp', 'mmp', 'atk', 'def', 'mat', 'mdf', 'agi', 'luk'];

/// Four members against four enemies, who heal, poison and choose their targets.
function arena(author) {
    const stats = () => Object.fromEntries(statNames.map(name => [name, name === 'mhp' ? 70 + author.below(40) : 8 + author.below(8)]));
    const four = (name, make) => Object.fromEntries([0, 1, 2, 3].map(i => [`${name}${i}`, make(i)]));
    const sides = {members: four('m', stats), enemies: four('e', stats)};
    author.write('arena/game.yaml', {schema_version: 5, id: 'arena', start: {location: 'ring', party: Object.keys(sides.members)}, battle: {critical: 'a.luk / 200'}});
    author.write('arena/data/all.yaml', {
        locations: {ring: {name: 'Ring'}},
        classes: four('m', i => ({stats: sides.members[`m${i}`], exp_for: 'level * 100', ai: 'all', skills: ['mend', 'venom', 'blaze'].map(skill => ({skill}))})),
        actors: four('m', i => ({class: `m${i}`})),
        enemies: four('e', i => ({image: 'e.png', stats: sides.enemies[`e${i}`], exp: 5, ai: 'all'})),
        troops: {four: {members: Object.keys(sides.enemies)}},
        states: {poison: {turns: 3, stats: {def: 0.8}, on_turn_end: [{damage: 'b.mhp / 16'}]}},
        skills: {
            attack: {hit: 0.95, effects: [{damage: 'max(1, a.atk * 3 - b.def)'}]},
            guard: {scope: 'self'},
            mend: {mp: 4, scope: 'one_ally', effects: [{heal: 'a.mat * 2'}]},
            venom: {mp: 2, effects: [{damage: 'a.atk * 2'}, {add_state: 'poison', chance: 0.7}]},
            blaze: {mp: 6, scope: 'all_enemies', effects: [{damage: 'a.mat * 2 - b.mdf'}]}},
        ai: {all: [
            {use: 'mend', when: 'allies.min_hp_rate < 0.4', target: 'ally_lowest_hp_rate', priority: 1},
            {use: 'blaze', when: 'foes.alive > 2'},
            {use: 'venom', target: {where: '!t.states.poison'}},
            {use: 'attack', target: 'weakest'}]}});
    return sides;
}

/// A formula or a condition, as we write it and as Lua does.
function formula(author) {
    const stat = who => `${who}.${author.pick(statNames)}`;
    const small = () => 1 + author.below(12) / 4;
    const same = text => [text, text];
    const choice = (test, yes, no) => [`${test} ? ${yes} : ${no}`, `${test} and ${yes} or ${no}`];
    const both = (first, second) => [`${first} && ${second}`, `${first} and ${second} and 1 or 0`];
    return author.pick([
        () => same(`${stat('a')} * ${small()} - ${stat('b')}`),
        () => same(`max(1, ${stat('a')} * ${small()} - ${stat('b')} / 2)`),
        () => same(`floor((${stat('a')} + a.level * ${small()}) * 100 / (100 + ${stat('b')}))`),
        () => same(`min(b.hp, ${stat('a')} * a.hp_rate + ${author.below(30)})`),
        () => choice(`b.hp_rate < ${small() / 3}`, `${stat('a')} * 3`, stat('a')),
        () => both(`a.mp >= ${author.below(12)}`, `${stat('a')} > ${stat('b')}`),
    ])();
}

function inLua(sides, formulas, rounds) {
    const table = stats => `{${Object.entries({...stats, hp: stats.mhp, mp: stats.mmp, level: 1, hp_rate: 1}).map(([name, value]) => `${name} = ${value}.0`)}}`;
    return `local max, min, floor = math.max, math.min, math.floor
local members, enemies = {${Object.values(sides.members).map(table)}}, {${Object.values(sides.enemies).map(table)}}
local formulas = {${formulas.map(([, text]) => `function(a, b) return ${text} end`).join(',\n')}}
local sum, count, began = 0, #formulas, os.clock()
for _ = 1, ${rounds} do for i = 1, 4 do for j = 1, 4 do
    local a, b = members[i], enemies[j]
    for k = 1, count do sum = sum + formulas[k](a, b) end
end end end
print((os.clock() - began) * 1000) print(sum)`;
}

export function simulationRows({author, programs, race, report, median}) {
    const numbersFrom = (program, ...operands) => execFileSync(program, operands, {cwd: author.folder}).toString().trim().split('\n').map(Number);
    const formulasProgram = join(programs, 'lorewright_formulas');
    return {
        formulas() {
            const sides = arena(author);
            for (const count of [500, 10]) {
                const formulas = Array.from({length: count}, () => formula(author));
                const rounds = 250000 / count;
                const script = author.write('formulas.lua', inLua(sides, formulas, rounds));
                const runs = Array.from({length: 5}, () => [
                    numbersFrom(formulasProgram, 'arena', `${rounds}`, ...formulas.map(([text]) => text)), numbersFrom('lua5.4', script)]);
                if (Math.abs(runs[0][0][1] / runs[0][1][1] - 1) > 1e-9)
                    throw new Error('Lua came to another sum.');
                const [ours, theirs] = [0, 1].map(side => median(runs.map(run => run[side][0])));
                report(`4000000 evaluations of ${count} formulas`, ours, 'Lua 5.4', theirs, 'goal 2x');
            }
        },

        battles() {
            arena(author);
            const command = (...more) => [join(programs, 'lorewright'), 'sim', 'battle', 'arena', 'four', '-n', '50000', ...more];
            const {avg_turns: turns} = JSON.parse(execFileSync(command()[0], command('--format', 'json').slice(1), {cwd: author.folder}));
            const [everyCore, oneCore] = race(command(), command('--jobs', '1'));
            report(`50000 battles, four against four, of ${turns.toFixed(1)} turns`, everyCore, '', 0, 'budget 1000 ms');
            report('the same on one core', oneCore, '', 0);
            report('allocations in one of them', numbersFrom(formulasProgram, 'arena', '0')[2], '', 0, 'budget 0', '  ');
        },
    };
}
