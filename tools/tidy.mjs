// Runs clang-tidy on every source file of the build, tests too. A file that has passed is passed
// over until it, a header of the project that it includes, or the configuration changes.

import {execFile, execFileSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {cpus, homedir} from 'node:os';
import {dirname, join} from 'node:path';
import {promisify} from 'node:util';

const root = process.cwd();
const passed = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'lorewright/tidy');
const database = join(root, 'build/tidy');
const setting = execFileSync('clang-tidy-19', ['--version']) + readFileSync('.clang-tidy');

// Clang cannot read GCC's precompiled headers, so it includes what they are made from.
const commands = JSON.parse(readFileSync('build/compile_commands.json'))
    .filter(entry => !entry.file.startsWith(join(root, 'build/')))
    .map(entry => ({...entry, command: entry.command
        .replace(/ -(Werror|Winvalid-pch|fpch-preprocess)\b/g, '')
        .replace(/-include (\S+)/, (_, header) => `-include ${copyOf(header)}`)}));

// The fuzz targets are not in this build, and compile as the tests do.
const test = commands.find(entry => entry.file.endsWith('RandomEdits.cpp'));
for (const name of readdirSync('tests/fuzz').filter(name => name.endsWith('.cpp'))) {
    const file = join(root, 'tests/fuzz', name);
    commands.push({...test, file, command: test.command.replace(test.file, file)});
}

function copyOf(header) {
    const text = readFileSync(header);
    const copy = join(database, createHash('sha1').update(text).digest('hex') + '.h');
    mkdirSync(database, {recursive: true});
    writeFileSync(copy, text);
    return copy;
}

function keyOf({file, command}) {
    const folders = [...command.matchAll(/ -I(\S+)/g)].map(match => match[1]);
    const hash = createHash('sha256').update(setting).update(command.replaceAll(root, ''));
    const files = new Set([file]);
    for (const path of files) {
        const text = readFileSync(path, 'utf8');
        hash.update(text);
        for (const [, name] of text.matchAll(/^#include "(.+\.h)"/gm))
            files.add([dirname(path), ...folders].map(folder => join(folder, name)).find(existsSync));
    }
    return join(passed, hash.digest('hex'));
}

mkdirSync(passed, {recursive: true});
writeFileSync(join(database, 'compile_commands.json'), JSON.stringify(commands));
const queue = commands.map(entry => ({file: entry.file, key: keyOf(entry)})).filter(({key}) => !existsSync(key));
await Promise.all(cpus().map(async () => {
    for (let next = queue.pop(); next; next = queue.pop()) {
        try {
            await promisify(execFile)('clang-tidy-19', ['--quiet', '-p', database, next.file], {maxBuffer: 1 << 26});
            writeFileSync(next.key, '');
        } catch (failure) {
            console.error(failure.stdout || failure.message);
            process.exitCode = 1;
        }
    }
}));
