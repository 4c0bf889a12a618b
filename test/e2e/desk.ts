// One audit and one service for all the tests of a file, put back as they were after each. Starting them costs most.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { Service } from '../../electron/service/service.ts';
import { startWebHost } from '../../electron/web/web-host.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { put } from '../support/folders.ts';
import { browser, driverOf } from './app.ts';

/** `files` makes the documents. Returns what opens the app on them. */
export function deskOf(files, options = { ocr: 'never' }) {
  const top = realpathSync.native(mkdtempSync(join(tmpdir(), 'inkcheck-')));
  const service = new Service();
  let ready;
  afterAll(async () => {
    await service.close();
    rmSync(top, { recursive: true, force: true, maxRetries: 5 });
  });

  async function prepare() {
    await audit(await put(join(top, 'docs'), files()), { db: join(top, 'audit.db'), jobs: 1, ...options });
    await service.openAudit(join(top, 'audit.db'));
  }
  async function call(name, input = {}) {
    const reply = await service.call(name, input);
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }
  async function reset() {
    while (await call('undo'));
    for (const table of ['drafts', 'suggestions', 'spot_checks', 'spot_pages', 'sign_offs'])
      service.session.db.run(`DELETE FROM ${table}`);
    await call('saveSettings', { settings: { threshold: 0.8 } });
  }
  const find = (filter = {}) => call('findPages', { filter, order: 'document' });
  const pagesOf = async (path) => Promise.all((await find({ path })).map((id) => call('page', { id })));

  return async function open({ viewport = { width: 1280, height: 800 } } = {}) {
    await (ready ??= prepare());
    const host = await startWebHost(service);
    const context = await (await browser()).newContext({ viewport });
    onTestFinished(async () => {
      // A held call may still be on its way, and would fail once the context is gone.
      await Promise.all(context.pages().map((tab) => tab.unrouteAll({ behavior: 'ignoreErrors' })));
      await context.close();
      await host.close();
      await reset();
    });
    async function tab() {
      const page = await context.newPage();
      const app = { ...driverOf(page), ...stepsOf(page) };
      await page.goto(host.url);
      return app;
    }
    return {
      ...(await tab()),
      tab,
      host,
      call,
      find,
      pagesOf,
      statuses: async (path) => (await pagesOf(path)).map(({ status }) => status),
      /** Of the first page of that file: its draft, or else its text. */
      stored: async (path) => pagesOf(path).then(([{ draft, blocks }]) => toPlainText(draft ?? blocks)),
    };
  };
}

function stepsOf(page) {
  const shown = () => page.locator('.decision-bar .primary[aria-disabled=false]').waitFor();
  return {
    shown,
    heading: () => page.locator('.page-heading').innerText(),
    /** From the overview, to the first page of a file. */
    async review(file) {
      await page.getByRole('button', { name: file, exact: true }).click();
      await shown();
    },
    /** Keeps the replies to a call back until what this returns is called. `answer` stands in for the service's. */
    async hold(name, answer) {
      const { promise, resolve } = Promise.withResolvers();
      await page.route(new RegExp(`/call/${name}\\b`), async (route) => {
        const reply = answer === undefined ? { response: await route.fetch() } : { json: { value: answer } };
        await promise;
        await route.fulfill(reply);
      });
      return resolve;
    },
    /** Drags over a box, given in the page's points. */
    async drag([x0, y0, x1, y1]) {
      const { x, y, width } = await page.getByRole('img', { name: /as it looks/ }).boundingBox();
      const at = (left, top) => [x + (left * width) / 595, y + (top * width) / 595];
      await page.mouse.move(...at(x0, y0));
      await page.mouse.down();
      await page.mouse.move(...at(x1, y1), { steps: 2 });
      await page.mouse.up();
    },
    /** As a hand does it: slowly enough for the screen to change between the clicks. */
    async doubleClick(locator, between = () => page.evaluate('new Promise(requestAnimationFrame)')) {
      const { x, y, width, height } = await locator.boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      await between();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    },
  };
}
