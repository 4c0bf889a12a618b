import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSocket } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';

afterEach(() => vi.unstubAllEnvs());

async function serve(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** A proxy that answers everything itself and refuses tunnels, so no name is ever looked up. */
async function behindProxy(written = (url) => url) {
  const seen = [];
  const { server, url } = await serve(async (request, response) => {
    seen.push(`${request.method} ${request.url} ${await text(request)}`);
    response.end('From the proxy.');
  });
  server.on('connect', (request, socket) => {
    seen.push(`CONNECT ${request.url}`);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, written(url));
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  vi.resetModules();
  return { seen, ...(await import('../../electron/system/network.ts')) };
}

test.each([
  ['with', (url) => url],
  ['without', (url) => new URL(url).host],
])('a request goes through the proxy that the environment names %s a scheme', async (_, written) => {
  const { seen, networkFetch } = await behindProxy(written);
  const response = await networkFetch('http://models.invalid/v1/chat', { method: 'POST', body: 'A page.' });
  expect(await response.text()).toBe('From the proxy.');
  await expect(networkFetch('https://registry.invalid/')).rejects.toMatchObject({ code: 'EPROXY' });
  expect(seen).toEqual(['POST http://models.invalid/v1/chat A page.', 'CONNECT registry.invalid:443']);
});

test('a proxy that is to look names up over SOCKS gets the name', async () => {
  let asked;
  const socks = createSocket((socket) =>
    socket.once('data', () =>
      socket.once('data', (request) => ((asked = request), socket.destroy())).write(Buffer.of(5, 0)),
    ),
  );
  await once(socks.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void socks.close());
  const { networkFetch } = await behindProxy(() => `socks5h://127.0.0.1:${socks.address().port}`);
  await expect(networkFetch('http://models.invalid/')).rejects.toThrow();
  expect(asked.toString('latin1')).toContain('models.invalid');
});

test('a variable that names no proxy is named, without its value', async () => {
  const { networkFetch } = await behindProxy(() => 'socks4://ann:secret@127.0.0.1:9');
  await expect(networkFetch('https://registry.invalid/')).rejects.toThrow(
    /^https_proxy is not the address of an HTTP or SOCKS 5 proxy$/,
  );
});

test.each([(url) => url, (url) => new URL(url).host, () => 'not an address'])(
  'a request to this machine ignores the proxy: %s',
  async (written) => {
    const { seen, networkFetch } = await behindProxy(written);
    const { url } = await serve((_, response) => response.end('Direct.'));
    expect(await (await networkFetch(url)).text()).toBe('Direct.');
    expect(seen).toEqual([]);
  },
);

test('a refused redirect, a lost connection and a cancelled request are told apart', async () => {
  const { networkFetch } = await behindProxy();
  const cancelling = new AbortController();
  const { url } = await serve((request, response) => {
    if (request.url === '/moved') response.writeHead(307, { location: '/elsewhere' }).end();
    else if (request.url === '/lost') request.socket.destroy();
    else cancelling.abort(new Error('Cancelled.'));
  });
  await expect(networkFetch(`${url}/moved`, { redirect: 'error' })).rejects.toMatchObject({ code: 'EREDIRECT' });
  await expect(networkFetch(`${url}/lost`)).rejects.toMatchObject({ code: 'ECONNRESET' });
  await expect(networkFetch(`${url}/slow`, { signal: cancelling.signal })).rejects.toThrow('Cancelled.');
});

test('Chromium’s errors get the same codes', async () => {
  const { networkFetch, setTransport } = await behindProxy();
  setTransport(() => Promise.reject(new Error('net::ERR_CONNECTION_REFUSED')));
  await expect(networkFetch('http://models.invalid/')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
});
