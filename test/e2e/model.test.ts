import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { contentsOf, pdfOf } from '../support/folders.ts';
import { apiError, completion, startModelServer } from '../support/model-server.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const KEY = 'sk-made-up-0123456789';
const open = deskOf(() => ({ 'fee.pdf': pdfOf('Pay 750 at the harbour.') }));

async function serve(...replies) {
  const server = await startModelServer(...replies);
  onTestFinished(server.close);
  return server;
}

async function choosing(server) {
  const app = await open();
  await app.review('fee.pdf');
  await app.click('Ask a model');
  await app.field('Address').fill(server.endpoint);
  await app.field('Model').fill('seer');
  return {
    ...app,
    send: () => app.click('Send this page'),
    fails: (words) => app.dialog.getByRole('alert').getByText(words).waitFor(),
    suggestion: async () => (await app.pagesOf('fee'))[0].suggestion,
  };
}

/** Counts as Qwen2.5-VL does: a token for each square of 28 pixels, and about one for four letters. */
const withContext = (context, answerTokens) => (request) => {
  const [{ text }, { image_url: picture }] = request.body.messages[0].content;
  const png = Buffer.from(picture.url.split(',')[1], 'base64');
  const used = Math.ceil(png.readUInt32BE(16) / 28) * Math.ceil(png.readUInt32BE(20) / 28) + Math.ceil(text.length / 4);
  if (used > context) return apiError(400, `request (${used} tokens) exceeds the available context size`);
  const { body } = completion('Pay 750.', used + answerTokens > context ? 'length' : 'stop');
  return {
    body: { ...body, usage: { prompt_tokens: used, completion_tokens: Math.min(answerTokens, context - used) } },
  };
};

test('a reload ends the request at the model’s server, and keeps the address', async () => {
  const server = await serve({ hang: true });
  const app = await choosing(server);
  await app.send();
  await eventually(() => server.requests).toHaveLength(1);
  await app.page.reload();
  await server.requests[0].ended;
  await app.click('Ask a model');
  expect([await app.field('Address').inputValue(), await app.suggestion()]).toEqual([server.endpoint, null]);
});

test('an answer without words is refused, and the address and the model outlast the failure', async () => {
  const server = await serve('| | |\n|---|---|\n\n---');
  const app = await choosing(server);
  await app.field('Address').fill(`${server.endpoint}?key=${KEY}`);
  await app.send();
  await app.fails('gave an empty answer');
  expect(await app.suggestion()).toBeNull();
  await app.press('Escape', 'm');
  const typed = await Promise.all(['Address', 'Model'].map((name) => app.field(name).inputValue()));
  expect(typed).toEqual([server.endpoint, 'seer']);
});

test('a page and a long answer fit a context of 4,096 tokens, and an overflow is named', async () => {
  const app = await choosing(await serve(withContext(1024, 9), withContext(4096, 3000), withContext(4096, 2000)));
  await app.send();
  await app.fails(/too small a context to hold the page.*OLLAMA_CONTEXT_LENGTH/);
  await app.send();
  await app.fails(/context was full.*the page took 1,9\d\d tokens.*OLLAMA_CONTEXT_LENGTH/);
  await app.send();
  await eventually(app.suggestion).toMatchObject({ model: 'seer' });
});

test('a typed key goes only to its address, and reaches no reply, database, backup or other file', async () => {
  const [own, other] = [
    await serve(apiError(401, `${KEY} has expired`), 'Pay 750.'),
    await serve(apiError(401, 'No key')),
  ];
  const app = await choosing(own);
  const replies = [];
  await app.page.route(/call\//, async (route) => {
    const response = await route.fetch();
    replies.push(await response.text());
    await route.fulfill({ response });
  });
  const field = app.dialog.getByLabel('API key');
  await field.fill(` ${KEY} `);
  await app.send();
  await app.fails('[key] has expired');
  await app.sees('A key for this address is kept until Inkcheck stops.');
  expect([await field.inputValue(), await app.accessibilityFaults()]).toEqual(['', []]);

  await app.field('Address').fill(other.endpoint);
  await app.sees(`The key for ${own.endpoint} is not sent to this address.`);
  await app.send();
  await app.fails('No key');
  await app.field('Address').fill(own.endpoint);
  await app.send();
  await app.dialog.waitFor({ state: 'detached' });
  expect([new Set(own.keys), new Set(other.keys)]).toEqual([new Set([`Bearer ${KEY}`]), new Set([undefined])]);

  const folder = dirname((await app.call('state')).audit.database);
  await app.call('backUp', { path: join(folder, 'kept.inkcheck') });
  const files = [folder, process.env.INKCHECK_HOME].flatMap((one) => Object.values(contentsOf(one, 'latin1')));
  const inBrowser = await app.page.evaluate('JSON.stringify([localStorage, sessionStorage, history.state])');
  expect([...files, ...replies, inBrowser].filter((text) => text.includes(KEY))).toHaveLength(0);

  await app.click('Ask a model');
  await app.click('Forget the key');
  await app.button('Forget the key').waitFor({ state: 'detached' });
  await app.send();
  await app.dialog.waitFor({ state: 'detached' });
  expect(own.requests.map(({ headers }) => 'authorization' in headers)).toEqual([true, true, false]);
});
