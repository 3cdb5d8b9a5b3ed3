// Times a program from its start until its scene is on the screen, by watching the memory in which
// Xvfb keeps that screen. Neither program has to help.

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, readSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

const [width, height] = [1280, 900];

/// Makes Lorewright open a record, as if its tab had been left open.
export function rememberTab(home, project, file, pointer) {
    const key = [...Buffer.from(encodeURIComponent(project))].map(code => code === 37 ? '%25' : String.fromCharCode(code)).join('');
    mkdirSync(join(home, 'lorewright'), {recursive: true});
    writeFileSync(join(home, 'lorewright/editor.ini'), `[tabs]\n${key}=${file}, ${pointer}\n`);
}

/// Whether some rows across the screen have many pixels of a colour's hue, which is red.
function showsScene(screen, colour) {
    const row = Buffer.alloc(width * 4);
    const [red, green] = Buffer.from(colour.slice(1), 'hex');
    let count = 0;
    for (let y = height / 6; y < height * 0.7; y += 7) {
        readSync(screen, row, 0, row.length, 3232 + y * row.length);
        for (let at = 0; at < row.length; at += 4)
            count += row[at + 2] - row[at + 1] > (red - green) / 3 && Math.abs(row[at + 1] - row[at]) < 30 ? 1 : 0;
    }
    return count > 60;
}

/// Starts each entrant in turn, eight times, and gives its times and megabytes but for the first.
export async function raceToPaint(entrants, colour) {
    const folder = mkdtempSync(join(tmpdir(), 'lorewright-screen-'));
    const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', `${width}x${height}x24`, '-fbdir', folder], {stdio: ['ignore', 'pipe', 'ignore']});
    const display = `:${String((await once(server.stdout, 'data'))[0]).trim()}`;
    const screen = openSync(join(folder, 'Xvfb_screen0'), 'r');
    const results = entrants.map(() => ({times: [], memory: []}));
    try {
        for (let round = 0; round < 8; ++round) {
            for (const [i, {command, prepare}] of entrants.entries()) {
                const home = join(folder, `home-${i}`);
                prepare?.(home);
                const start = performance.now();
                const program = spawn(command[0], command.slice(1), {stdio: 'ignore', env: {...process.env, DISPLAY: display, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home}});
                while (!showsScene(screen, colour) && performance.now() - start < 20000)
                    await sleep(3);
                const time = performance.now() - start;
                const memory = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${program.pid}/status`, 'utf8'))[1]) / 1024;
                program.kill('SIGKILL');
                await once(program, 'exit');
                if (time >= 20000)
                    throw new Error(`${command[0]} showed no scene.`);
                if (round > 0) {
                    results[i].times.push(time);
                    results[i].memory.push(memory);
                }
                await sleep(200);
            }
        }
    } finally {
        closeSync(screen);
        server.kill();
        await once(server, 'exit');
        rmSync(folder, {recursive: true});
    }
    return results;
}
