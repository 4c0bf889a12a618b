import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { onPath } from '../../build/programs.ts';
import { packagePath } from '../../electron/system/paths.ts';
import { finished, output, start } from '../support/command.ts';
import { workspace } from '../support/folders.ts';

const REGISTRY = 'http://registry.invalid/';
const MODEL = readFileSync(packagePath('@tesseract.js-data/deu', '4.0.0_best_int', 'deu.traineddata.gz'));
const integrity = `sha512-${createHash('sha512').update(MODEL).digest('base64')}`;
const LISTING = {
  'dist-tags': { latest: '1' },
  versions: { 1: { dist: { tarball: `${REGISTRY}deu.gz`, integrity } } },
};

/** The registry's name leads nowhere, so only the proxy can answer for it. It fails the first request. */
async function addThroughProxy(file) {
  let requests = 0;
  const proxy = createServer(({ url }, response) => {
    if (requests++ === 0) response.writeHead(503).end();
    else response.end(url.endsWith('.gz') ? file : JSON.stringify(LISTING));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close().closeAllConnections());
  const through = { http_proxy: `http://127.0.0.1:${proxy.address().port}`, no_proxy: '', NO_PROXY: '' };
  const env = { ...process.env, ...through, npm_config_registry: REGISTRY };
  return finished(start(['languages', 'add', 'deu'], { env }));
}

test('a language is downloaded through a proxy, after a retry', async () => {
  expect(await addThroughProxy(MODEL)).toMatchObject({ code: 0 });
  expect(await output('languages', 'list')).toContain('German');
});

test('a download that does not match its checksum is refused', async () => {
  expect(await addThroughProxy('A log-in page.')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('checksum'),
  });
});

/** A registry that has no package, and notes what it was asked for. */
async function emptyRegistry(server, scheme) {
  const asked = [];
  server.on('request', ({ url }, response) => (asked.push(url), response.writeHead(404).end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { asked, url: `${scheme}://127.0.0.1:${server.address().port}` };
}

const WITHOUT_NPM = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));

test('the registry of the scope in the user’s .npmrc is asked, from a folder outside their home', async () => {
  const { asked, url } = await emptyRegistry(createServer(), 'http');
  const [{ docs: home }, { docs: cwd }] = [await workspace({}), await workspace({})];
  writeFileSync(join(home, '.npmrc'), `registry=${url}/all\r\n@tesseract.js-data:registry=${url}/scoped\r\n`);
  await finished(start(['languages', 'add', 'fra'], { cwd, env: { ...WITHOUT_NPM, HOME: home, USERPROFILE: home } }));
  expect(asked).toEqual(['/scoped/@tesseract.js-data%2ffra']);
});

test.runIf(process.platform === 'linux' && onPath('openssl'))(
  'the installed command trusts NODE_EXTRA_CA_CERTS, though the app drops that variable',
  async () => {
    const { docs: app } = await workspace({});
    const [key, cert, command] = ['key.pem', 'cert.pem', 'resources/bin/inkcheck'].map((name) => join(app, name));
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const server = createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) });
    const { url } = await emptyRegistry(server, 'https');
    cpSync(packagePath('inkcheck', 'build', 'package', 'bin', 'inkcheck'), command);
    mkdirSync(join(app, 'resources', 'app.asar.unpacked'));
    symlinkSync(packagePath('inkcheck', 'dist'), join(app, 'resources', 'app.asar.unpacked', 'dist'));
    const fused = `#!/bin/sh\nunset NODE_EXTRA_CA_CERTS\nexec "${process.execPath}" "$@"\n`;
    writeFileSync(join(app, 'inkcheck-desktop'), fused, { mode: 0o755 });
    const add = async (NODE_EXTRA_CA_CERTS) => {
      const env = { ...WITHOUT_NPM, npm_config_registry: url, NODE_EXTRA_CA_CERTS };
      return (await finished(spawn(command, ['languages', 'add', 'fra'], { env }))).stderr;
    };
    expect(await add('')).toContain('does not trust the certificate');
    expect(await add(cert)).toContain('the registry has no');
  },
);
