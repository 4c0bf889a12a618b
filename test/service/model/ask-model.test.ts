import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { askModel } from '../../../electron/service/model/ask-model.ts';
import { modelPixels } from '../../../electron/service/model/picture-size.ts';
import { isLocalEndpoint, isSameAddress } from '../../../shared/endpoint.ts';
import { InkcheckError } from '../../../shared/errors.ts';
import { toPlainText } from '../../../shared/plain-text.ts';
import { apiError, completion, startModelServer } from '../../support/model-server.ts';

const KEY = 'sk-made-up-0123456789';
const AT_ONCE = { 'retry-after-ms': '1' };

async function serve(...replies) {
  const server = await startModelServer(...replies);
  onTestFinished(server.close);
  const request = { endpoint: server.endpoint, model: 'seer', png: Uint8Array.of(1, 2, 3), pageBox: [0, 0, 9, 9] };
  return { ...server, ask: async (more) => toPlainText(await askModel({ ...request, ...more })) };
}

test('sends the picture, and the key only if there is one', async () => {
  const { ask, requests } = await serve('Total 5');
  expect(await ask({ apiKey: `${KEY}\n` })).toBe('Total 5');
  await ask();
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${KEY}`, undefined]);
  expect(requests[0].body).toMatchObject({
    model: 'seer',
    messages: [{ content: [{ type: 'text' }, { image_url: { url: 'data:image/png;base64,AQID' } }] }],
  });
});

test.each(['', '/', '/v1/', '/v1/chat/completions'])('finds the chat API from the path "%s"', async (path) => {
  const { ask, endpoint, requests } = await serve('Text');
  await ask({ endpoint: new URL(endpoint).origin + path });
  expect(requests[0].url).toBe('/v1/chat/completions');
});

test('drops the thinking and the fence around an answer', async () => {
  const { ask } = await serve('<think>A lease?</think>\n```markdown\n# Lease\n```');
  expect(await ask()).toBe('Lease');
});

test('drops thinking that has only its closing tag', async () => {
  const { ask } = await serve('It looks like a lease.\n</think>\n\nLease');
  expect(await ask()).toBe('Lease');
});

test.each([
  ['a rate limit', apiError(429, { message: 'Slow down', code: 'rate_limit_exceeded' }, AT_ONCE)],
  ['an overloaded server', apiError(503, 'Busy', { 'retry-after': '0' })],
  ['a lost connection', { drop: true }],
])('tries again after %s', async (_, failure) => {
  const { ask } = await serve(failure, 'Text');
  expect(await ask()).toBe('Text');
});

test('asks again without a temperature if the model takes none', async () => {
  const { ask, requests } = await serve(apiError(400, { message: "Unsupported value: 'temperature'" }), 'Text');
  expect(await ask()).toBe('Text');
  expect(requests.map(({ body }) => body.temperature)).toEqual([0, undefined]);
});

test.each([
  [/limiting the rate/, 3, apiError(429, { message: 'Slow down' }, AT_ONCE)],
  [/wait of 2 h/, 1, apiError(429, { message: 'Daily limit' }, { 'retry-after': '7200' })],
  [/no credit/, 1, apiError(429, { message: 'Quota', type: 'insufficient_quota' })],
  [/no model called seer.*It said: “not pulled”/, 1, apiError(404, 'not pulled')],
  [/can read images/, 1, apiError(400, { message: 'No images' })],
  [/redirects/, 1, { status: 307, headers: { location: '/elsewhere' } }],
  [/cut the answer off/, 1, completion('Half a pa', 'length')],
  ...['abort', 'error', 'repetition', null].map((why) => [/answer is complete/, 1, completion('Half a pa', why)]),
  [/empty answer/, 1, completion('<think>A lease? Or')],
  [/too long for one page/, 1, completion('and again '.repeat(20_000))],
  [/content filter/, 1, completion(null, 'content_filter')],
  [/declined.*Sorry/, 1, { body: { choices: [{ message: { content: null, refusal: 'Sorry' } }] } }],
  ...[' ', '---', '```markdown\n```', '| | |\n|-|-|\n| | |', '<p>&nbsp;</p>', '\u200b'].map((bare) => [
    /empty answer/,
    1,
    bare,
  ]),
  [/too small a context.*OLLAMA_CONTEXT_LENGTH/, 1, apiError(500, 'prompt too long; exceeded max context length')],
  [/too small a context/, 1, apiError(400, { message: 'Too many tokens', code: 'context_length_exceeded' })],
  [/failed \(HTTP 500/, 3, apiError(500, 'context deadline exceeded', AT_ONCE)],
  [/did not answer as/, 1, { body: '<html>Welcome</html>' }],
  [/too long/, 1, { body: 'x'.repeat(9e6) }],
])('fails with %s after %i requests', async (message, sent, reply) => {
  const { ask, requests } = await serve(reply);
  const error = await ask().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InkcheckError);
  expect(error.message).toMatch(message);
  expect(requests).toHaveLength(sent);
});

test('gives up on a server that never answers', async () => {
  const { ask } = await serve({ hang: true });
  await expect(ask({ timeoutMs: 50 })).rejects.toThrow(/did not answer within/);
});

test('says that the server is not running', async () => {
  const { ask, close } = await serve('Text');
  await close();
  await expect(ask()).rejects.toThrow(/is not running/);
});

test('stops when it is cancelled', async () => {
  const stop = new AbortController();
  const { ask } = await serve(() => (stop.abort(), { hang: true }));
  await expect(ask({ signal: stop.signal })).rejects.toMatchObject({ name: 'AbortError' });
});

test('never repeats the key, even if the server does', async () => {
  const { ask, endpoint } = await serve(apiError(401, { message: `Wrong key ${KEY}, or sk-ma******6789.` }));
  for (const apiKey of [KEY, `${KEY}é`]) {
    const { message } = await ask({ apiKey, endpoint: `${endpoint}?key=${KEY}` }).catch((thrown) => thrown);
    expect(message).toContain('INKCHECK_API_KEY');
    expect(message).not.toMatch(/sk-|6789/);
  }
});

test('refuses an answer that holds the key, unless the key is only a word', async () => {
  const { ask } = await serve(`The key ${KEY} is EMPTY.`);
  await expect(ask({ apiKey: KEY })).rejects.toThrow(/^(?!.*sk-).*put the API key in its answer/);
  expect(await ask({ apiKey: 'EMPTY' })).toContain('is EMPTY.');
});

test('the picture of a page of any shape takes under half of a context of 4,096 tokens', async () => {
  const side = fc.integer({ min: 3, max: 14_400 });
  const fits = (width, height) => {
    const scale = modelPixels(width, height) / Math.max(width, height);
    expect(Math.ceil((width * scale) / 28) * Math.ceil((height * scale) / 28)).toBeLessThan(1950);
  };
  await fc.assert(fc.property(side, side, fits), { seed: 1, numRuns: 500 });
});

test('an address is the same only with its scheme, host, port and path', () => {
  const same = ['https://A.example', 'https://a.example:443/v1/', 'https://a.example/v1/chat/completions?x=1'];
  const other = [
    'http://a.example',
    'https://a.example:8443',
    'https://a.example/b/v1',
    'https://a.example@b.example',
    '',
  ];
  expect([...same, ...other].filter((one) => isSameAddress(one, 'https://a.example/v1'))).toEqual(same);
});

test('only loopback addresses are local', () => {
  const local = ['http://localhost:11434/v1', 'https://127.0.0.2', 'http://[::1]:8080', 'http://LOCALHOST'];
  const remote = [
    'http://localhost.example',
    'http://127.0.0.1.example',
    'http://localhost@a.example',
    'localhost:80',
    '',
  ];
  expect([...local, ...remote].filter(isLocalEndpoint)).toEqual(local);
});
