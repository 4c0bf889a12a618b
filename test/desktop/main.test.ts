// The main process and the preload, against a stand-in for Electron.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lockForAudit } from '../../electron/store/audit-lock.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { isFinished } from '../../electron/store/overview.ts';
import { audit } from '../../electron/library/index.ts';
import { endlessPage } from '../support/faulty-pages.ts';
import { contentsOf, pdfOf, workspace } from '../support/folders.ts';
import { writePdf } from '../support/make-pdf.ts';
import { startModelServer } from '../support/model-server.ts';

const PATIENCE = { timeout: 90_000, interval: 20 };

async function launch({ args = [], isFirstInstance = true } = {}) {
  vi.resetModules();
  const electron = await import('../../build/package/electron-stand-in.ts');
  vi.doMock('electron', () => electron);
  const { outside } = electron;
  outside.isFirstInstance = isFirstInstance;
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['inkcheck', ...args]);
  await import('../../electron/main/app.ts');
  if (!isFirstInstance) return electron;
  await import('../../electron/main/preload.ts');
  const [[window], bridge, events] = [outside.windows, outside.exposed.inkcheck, []];
  bridge.listen((event) => events.push(event));
  onTestFinished(() => (window.isDestroyed() || electron.app.quit(), outside.exit.promise));
  async function call(name, input = {}) {
    const reply = await bridge.call(name, input);
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }
  return { ...electron, window, events, call };
}

test('it starts one sandboxed window on its own page, which alone may call', async () => {
  const { outside, window, call, events } = await launch();
  expect(window.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true });
  const page = await outside.protocols.get('inkcheck')({ url: window.url });
  expect([await page.text(), page.headers.has('content-security-policy')]).toEqual([
    expect.stringContaining('main.js'),
    true,
  ]);
  expect(await call('state')).toMatchObject({ desktop: true, audit: null });
  await expect(call('overview')).rejects.toThrow('No audit is open');

  const file = outside.menu.find(({ label }) => label === '&File');
  file.submenu.find(({ label }) => label === 'Export…').click();
  expect(events).toEqual([{ type: 'menu', command: 'export' }]);

  window.url = 'inkcheck://another/';
  await expect(call('state')).rejects.toThrow('own window');
});

test('a second instance quits, and the first comes forward with its folder', async () => {
  const { docs, at } = await workspace();
  const second = await launch({ isFirstInstance: false });
  expect([await second.outside.exit.promise, second.outside.windows]).toEqual([0, []]);
  const { app, window, call } = await launch();
  app.emit('second-instance', {}, ['inkcheck', '--some-switch', 'docs'], at());
  await expect.poll(async () => (await call('state')).waitingFolder, PATIENCE).toBe(docs);
  expect(window.focused).toBe(true);
});

test('a dialog opens where it was last left, also after a restart', async () => {
  const { docs, at } = await workspace();
  const first = await launch();
  first.outside.chosenPath = docs;
  expect(await first.call('choosePath', { kind: 'folder', title: 'Audit' })).toBe(docs);
  first.outside.chosenPath = at('docs', 'one.inkcheck');
  await first.call('choosePath', { kind: 'new-file', title: 'Back up' });
  first.window.close();
  await first.outside.exit.promise;

  const { outside, call, window } = await launch();
  expect(await call('choosePath', { kind: 'folder', title: 'Audit' })).toBeNull();
  await call('choosePath', { kind: 'new-file', title: 'Back up', suggested: at('two.inkcheck') });
  expect(outside.dialogs.map(({ defaultPath }) => defaultPath)).toEqual([at(), at('docs', 'two.inkcheck')]);
  expect(window.options).toMatchObject({ x: 10, width: 1000 });
});

test('a language is fetched through Chromium’s network stack', async () => {
  const { outside, call } = await launch();
  await expect(call('addLanguage', { code: 'deu' })).rejects.toThrow('the registry has no');
  expect(outside.fetched).toEqual([expect.stringContaining('tesseract.js-data%2fdeu')]);
});

const KEY = 'sk-made-up-0123456789';

test('an API key is stored encrypted, outlasts a restart, and goes to no other address', async () => {
  const { docs, db } = await workspace({ 'a.pdf': pdfOf('One.') });
  await audit(docs, { db, jobs: 1 });
  const [own, other] = [await startModelServer('One.'), await startModelServer('One.')];
  onTestFinished(() => Promise.all([own.close(), other.close()]));
  const first = await launch();
  await first.call('chooseModel', { endpoint: own.endpoint, model: 'seer', key: KEY });
  first.window.close();
  await first.outside.exit.promise;

  const { outside, net, call } = await launch();
  vi.spyOn(net, 'fetch').mockImplementation(fetch);
  const file = join(process.env.INKCHECK_HOME, 'api-key.json');
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await call('state')).apiKey).toEqual({ address: own.endpoint, stored: true });
  await call('openAudit', { database: db });
  const ask = ({ endpoint }) => call('askModel', { id: 1, endpoint, model: 'seer', mayLeaveMachine: false });
  await ask(own);
  await ask(other);
  const stored = readFileSync(file, 'utf8');
  expect(Buffer.from(JSON.parse(stored).encrypted, 'base64').includes(KEY)).toBe(false);
  expect(Object.values(contentsOf(process.env.INKCHECK_HOME)).join()).not.toContain(KEY);

  outside.keychain = 'locked';
  await expect(ask(own)).rejects.toThrow('The stored key cannot be read');
  outside.keychain = 'open';
  writeFileSync(file, stored.replace(own.endpoint, other.endpoint));
  await ask(other);
  expect([new Set(own.keys), new Set(other.keys)]).toEqual([new Set([`Bearer ${KEY}`]), new Set([undefined])]);
  await call('forgetApiKey');
  expect(Object.keys(contentsOf(process.env.INKCHECK_HOME))).not.toContain('api-key.json');
});

test.each(['none', ...(process.platform === 'linux' ? ['fixed-password'] : [])])(
  'with the keychain “%s”, an API key is never written, and the one before it goes',
  async (keychain) => {
    const { outside, call } = await launch();
    const choice = { endpoint: 'http://localhost:11434/v1', model: 'seer', key: KEY };
    await call('chooseModel', choice);
    outside.keychain = keychain;
    await call('chooseModel', choice);
    expect((await call('state')).apiKey).toEqual({ address: choice.endpoint, stored: false });
    expect(Object.keys(contentsOf(process.env.INKCHECK_HOME))).toEqual(['preferences.json']);
  },
);

test('closing with unsaved typing asks, and a window that stays still hears of events', async () => {
  const { outside, window, events } = await launch();
  window.objects = true;
  window.close();
  outside.menu.find(({ role }) => role === 'help').submenu[0].click();
  expect([window.isDestroyed(), events.length]).toEqual([false, 1]);
  outside.pressedButton = 1;
  window.close();
  expect(window.isDestroyed()).toBe(true);
});

test('quitting during an audit stops its readers and leaves the audit ready to carry on', async () => {
  const { docs } = await workspace({ 'a.pdf': pdfOf('One.'), 'b.pdf': writePdf([endlessPage]) });
  const readers = [];
  const note = ({ process: child }) => readers.push(child);
  subscribe('child_process', note);
  onTestFinished(() => unsubscribe('child_process', note));
  const { outside, window, call, events } = await launch();
  await call('openFolder', { path: docs, settings: { jobs: 1 } });
  await expect.poll(() => events.some(({ run }) => run?.progress.pagesRead === 1), PATIENCE).toBe(true);
  expect(outside.keptAwake).toBe(true);
  const { database } = (await call('state')).audit;

  window.close();
  expect(await outside.exit.promise).toBe(0);
  expect(readers.map(({ exitCode, signalCode }) => exitCode ?? signalCode)).not.toContain(null);
  await withDatabase(database, 'write', (db) => {
    lockForAudit(db)();
    expect([isFinished(db), db.column('SELECT count(*) FROM pages')]).toEqual([false, [1]]);
  });
});
