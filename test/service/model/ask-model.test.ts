import { expect, onTestFinished, test } from 'vitest';
import { askModel } from '../../../electron/service/model/ask-model.ts';
import { isLocalEndpoint } from '../../../shared/endpoint.ts';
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
  [/empty answer/, 1, completion(' ')],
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
