import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Service } from '../../electron/service/service.ts';
import { startWebHost } from '../../electron/web/web-host.ts';

async function host() {
  const { url, close } = await startWebHost(new Service());
  onTestFinished(close);
  const { hostname, port, pathname: prefix } = new URL(url);
  async function ask(path, { body, ...options } = {}) {
    const [response] = await once(request({ hostname, port, path, ...options }).end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  return { hostname, port, prefix, ask };
}

test('serves the app on loopback, under a content security policy, to whoever has the token', async () => {
  const { hostname, prefix, ask } = await host();
  const { status, headers } = await ask(prefix);
  expect([hostname, status]).toEqual(['127.0.0.1', 200]);
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect((await host()).prefix).not.toBe(prefix);
});

test('refuses a missing or wrong token, a foreign Host and a foreign Origin', async () => {
  const { prefix, port, ask } = await host();
  const replies = await Promise.all([
    ask('/'),
    ask(`/${'A'.repeat(prefix.length - 2)}/`),
    ask(prefix, { headers: { host: `other.invalid:${port}` } }),
    ask(`${prefix}call/state`, { method: 'POST', body: '{}', headers: { origin: 'http://other.invalid' } }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
});

test.each(['../cli.js', '..%2fcli.js', '../../package.json', 'constructor'])('does not serve %s', async (path) => {
  const { prefix, ask } = await host();
  expect((await ask(prefix + path)).status).toBe(404);
});

test('answers a bad call with its cause and carries on', async () => {
  const { prefix, ask } = await host();
  const call = (name, body) => ask(`${prefix}call/${name}`, { method: 'POST', body });
  expect((await call('state', '{')).status).toBe(400);
  expect(JSON.parse((await call('toString', '{}')).body)).toEqual({ error: 'There is no such call.' });
  expect(JSON.parse((await call('page', '{"id":"a.pdf"}')).body).error).toContain('expected number');
  expect(JSON.parse((await call('state', '{}')).body).value.audit).toBeNull();
});

test('says so when its port is taken', async () => {
  const { port } = await host();
  await expect(startWebHost(new Service(), Number(port))).rejects.toThrow('it is in use');
});
