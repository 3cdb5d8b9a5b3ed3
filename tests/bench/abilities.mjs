// The row for the abilities family.

import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

const schemas = fileURLToPath(new URL('../../schemas/abilities', import.meta.url));
const range = (count, make) => Array.from({length: count}, (_, i) => make(i));
const number = Value => ({Type: 'ScalableFloat', Value});

/// A hero whose one ability puts every effect on all who stand near. Each crowd member starts with
/// twenty effects, which repeat with `period`, or only hold.
function writePack(author, name, {effects, targets, period}) {
    const write = (file, content) => author.write(`${name}/entities/${file}.json`, content);
    const stat = () => `Stat${author.below(10)}`;
    const scaled = Coefficient => ({Type: 'AttributeBased', BackingAttribute: 'Might', Source: 'Source', Coefficient});
    const held = () => [{Attribute: stat(), Operation: 'Add', Magnitude: scaled(0.5)},
        {Attribute: stat(), Operation: 'Multiply', Magnitude: number(author.below(50) / 100), Channel: author.pick(['Gear', 'Aura'])}];
    const harm = () => [{Attribute: 'Health', Operation: 'Add', Magnitude: scaled(-1 - author.below(3))}];
    author.write(`${name}/lorewright.yaml`, {families: {abilities: {player: 'Hero', target: 'Crowd', targets}}});
    write('attributes', {Name: 'Body', Attributes: [{Name: 'MaxHealth', DefaultBaseValue: 1e9}, {Name: 'Might', DefaultBaseValue: 10},
        {Name: 'Health', DefaultBaseValue: 1e9, Category: 'Resource', Clamping: {Min: 0, Max: 'MaxHealth'}},
        ...range(10, i => ({Name: `Stat${i}`, DefaultBaseValue: author.below(90)}))]});
    write('tags', {Tags: range(20, i => ({Tag: `State.Buff.B${i}`, Description: author.phrase(5)}))});
    for (let i = 0; i < effects; ++i) {
        const timed = {DurationPolicy: 'HasDuration', Duration: number(0.5 + author.below(20) / 10), Modifiers: held(), GrantedTags: [`State.Buff.B${i % 20}`],
            ExecutionPolicy: author.pick(['RunInParallel', 'RunInMerge'])};
        write(`effects/e${i}`, {Name: `E${i}`, ...i % 2 ? timed : {DurationPolicy: 'Instant', Modifiers: harm()}});
    }
    for (let i = 0; i < 20; ++i)
        write(`lasting${i}`, {Name: `L${i}`, DurationPolicy: 'Infinite', ...period ? {Period: {Period: period}, Modifiers: harm()} : {Modifiers: held()}});
    write('storm', {Name: 'Storm', Tasks: range(10, i => ({Type: 'ApplyEffectToActorsInRadius', Params: {EffectClass: `E${i}`, Radius: 9}}))});
    write('nothing', {Name: 'Nothing', Tasks: []});
    write('hero', {OwnerActor: {ActorID: 'Hero'}, AttributeSets: [{Name: 'Body'}], GrantedAbilities: [{AbilityClass: 'Storm'}]});
    write('crowd', {OwnerActor: {ActorID: 'Crowd'}, AttributeSets: [{Name: 'Body'}], ActiveEffects: range(20, i => ({Handle: `h${i}`, EffectClass: `L${i}`}))});
}

export const abilitiesRows = ({author, peers, lorewright, race, inWindow, report, percentile}) => ({
    abilities() {
        const sim = (name, ...options) => ['taskset', '-c', '0', lorewright, 'sim', 'abilities', name, '--format', 'json', ...options];
        for (const targets of [1000, 3]) {
            writePack(author, `storm-${targets}`, {effects: 10, targets});
            const command = sim(`storm-${targets}`, '--seconds', `${300000 / targets}`);
            const {applications} = JSON.parse(execFileSync(command[0], command.slice(1), {cwd: author.folder}));
            report(`a million effect applications, among ${targets} targets`, race(command)[0] / applications * 1e6, '', 0, 'budget 1000 ms');
        }
        writePack(author, 'ticking', {effects: 10, targets: 1000, period: 0.016});
        report('a step of 1000 controllers, 20 effects due in each', race(sim('ticking', '--rotation', 'Nothing', '--seconds', '4.8'))[0] / 300, '', 0, 'budget 16 ms');
        writePack(author, 'crowd', {effects: 10, targets: 1000, period: 1});
        report('frame, 99th percentile, an arena of 1000 with 20 each', percentile(inWindow('scrub', 'crowd', 'entities/hero.json', ''), 0.99), '', 0, 'budget 16 ms');
        const idle = milliseconds => [lorewright, 'play', 'storm-1000', '--script', author.write(`idle-${milliseconds}.yaml`, {steps: [{advance: milliseconds}]})];
        const [hour, moment] = race(idle(3600000), idle(1));
        report('play, an idle hour of 1000 controllers', hour);
        report('the same, an idle millisecond', moment);

        // ajv finds the files that a schema refers to by their $id.
        const named = name => author.write(`abilities-schemas/${name}`, {...JSON.parse(readFileSync(join(schemas, name))), $id: name});
        const ajv = peers.ajv('-s', named('gameplay_effect.schema.json'), '-r', named('common.schema.json'));
        for (const effects of [5000, 20]) {
            const name = `pack-${effects}`;
            writePack(author, name, {effects, targets: 3});
            const [ours, theirs] = race([lorewright, 'check', name], [...ajv, '-d', `${name}/entities/effects/*.json`]);
            report(`check, every rule of ${effects} effect files`, ours, peers.name('ajv-cli'), theirs, effects === 5000 ? 'goal 2x' : '');
            report('a changed duration to fresh problems', percentile(inWindow('verdict', name, 'entities/effects/e1.json', '/Duration/Value'), 0.5), '', 0, 'budget 100 ms');
        }
    },
});
