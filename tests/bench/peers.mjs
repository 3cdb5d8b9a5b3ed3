// Installs the peers into a cache, and times them. Each function gives a list of milliseconds.

import {execFileSync, spawn} from 'node:child_process';
import {existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';

const packages = ['ajv-cli@5', 'yaml-language-server@1', '@json-editor/json-editor@2', 'puppeteer-core@21'];

export class Peers {
    constructor(cache) {
        this.modules = join(cache, 'node_modules');
        if (!existsSync(join(this.modules, 'puppeteer-core'))) {
            mkdirSync(cache, {recursive: true});
            writeFileSync(join(cache, 'package.json'), '{}');
            execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', ...packages], {cwd: cache, stdio: ['ignore', 2, 2]});
        }
        this.require = createRequire(join(cache, 'package.json'));
    }

    name(module) {
        return `${module.split('/').pop()} ${JSON.parse(readFileSync(join(this.modules, module, 'package.json'))).version}`;
    }

    ajv(...options) { return ['node', join(this.modules, 'ajv-cli/dist/index.js'), 'validate', '--strict=false', ...options]; }

    /// Types a letter at a position and deletes it again, and waits for diagnostics each time.
    async keystrokes(file, schema, position) {
        const {createMessageConnection} = createRequire(join(this.modules, 'yaml-language-server/package.json'))('vscode-languageserver/node');
        const server = spawn('node', [join(this.modules, 'yaml-language-server/bin/yaml-language-server'), '--stdio']);
        const link = createMessageConnection(server.stdout, server.stdin);
        const settings = {validate: true, schemaStore: {enable: false}, kubernetesCRDStore: {enable: false}, schemas: {[pathToFileURL(schema).href]: '*.yaml'}};
        let published = () => {};
        const diagnostics = () => new Promise(resolve => { published = resolve; });
        link.onRequest((method, request) => method === 'workspace/configuration' ? request.items.map(item => item.section === 'yaml' ? settings : {}) : null);
        link.onNotification('textDocument/publishDiagnostics', report => published(report.diagnostics));
        link.listen();
        await link.sendRequest('initialize', {processId: process.pid, rootUri: null, capabilities: {workspace: {configuration: true}}});
        link.sendNotification('initialized', {});
        const uri = pathToFileURL(file).href;
        link.sendNotification('textDocument/didOpen', {textDocument: {uri, languageId: 'yaml', version: 0, text: readFileSync(file, 'utf8')}});
        await diagnostics();
        await new Promise(resolve => setTimeout(resolve, 2000));

        const times = [];
        for (let turn = 0; turn < 10; ++turn) {
            const end = {...position, character: position.character + turn % 2};
            const start = performance.now();
            link.sendNotification('textDocument/didChange', {textDocument: {uri, version: turn + 1},
                contentChanges: [{range: {start: position, end}, text: turn % 2 ? '' : 'q'}]});
            await diagnostics();
            times.push(performance.now() - start);
        }
        link.dispose();
        server.kill();
        return times;
    }

    async forms(schema, value) {
        const browser = await this.require('puppeteer-core').launch({executablePath: '/usr/bin/chromium', headless: 'new',
            args: ['--no-sandbox', '--disable-background-networking']});
        const page = await browser.newPage();
        await page.setViewport({width: 1280, height: 900});
        await page.addScriptTag({path: join(this.modules, '@json-editor/json-editor/dist/jsoneditor.js')});
        const times = [];
        for (let turn = 0; turn < 5; ++turn) {
            times.push(await page.evaluate(async (schema, startval) => {
                const start = performance.now();
                const editor = new JSONEditor(document.body, {schema, startval});
                await editor.promise;
                await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
                const time = performance.now() - start;
                editor.destroy();
                return time;
            }, schema, value));
        }
        await browser.close();
        return times;
    }
}
