import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../electron/system/paths.ts';
import { finished, output, start } from '../support/command.ts';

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
