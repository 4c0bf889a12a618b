// The real command, serving the real renderer to Chromium.
import axe from 'axe-core';
import { once } from 'node:events';
import { afterAll, expect, onTestFinished } from 'vitest';
import { start } from '../support/command.ts';
import { launchChromium } from '../../build/programs.ts';

const PATIENCE = { timeout: Number(process.env.PATIENCE_MS ?? 90_000), interval: 50 };

/** `press` waits, as a person does, until the page has been shown. */
const DECIDING_KEYS = ['a', 'w', 'x', 'i', 'Control+Enter'];

let launching;
afterAll(async () => (await launching)?.close());

export const browser = () => (launching ??= launchChromium());

export async function openApp(args = []) {
  const child = start(['review', '--no-open', ...args], { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  const page = await (await browser()).newPage({ viewport: { width: 1280, height: 800 } });
  const app = driverOf(page);
  async function quit(signal = 'SIGINT') {
    await page.close();
    child.kill(signal);
    await exited;
  }
  onTestFinished(() => quit());
  await page.goto(String((await once(child.stdout, 'data'))[0]).trim());
  return { ...app, quit };
}

/** An error that the page throws fails the test. */
export function driverOf(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.setDefaultTimeout(PATIENCE.timeout);
  onTestFinished(() => expect(errors).toEqual([]));
  const button = (name) => page.getByRole('button', { name });
  /** By its label. In the editor, `Block 2` and `Row 1, column 3` count from 1. */
  function field(label) {
    const [, block, row, column] = /^(?:Block (\d+)|Row (\d+), column (\d+))$/.exec(label) ?? [];
    if (block) return page.locator('.editor > :not(ul), .editor li > p').nth(block - 1);
    if (row) return page.locator(`.editor tr:nth-child(${row}) > :nth-child(${column}) > p`);
    return page.getByLabel(label, { exact: true });
  }
  return {
    page,
    button,
    field,
    /** The text of each block and cell in the editor. */
    fields: () => page.locator('.editor :is(p, pre)').allTextContents(),
    click: (name) => button(name).first().click(),
    /** `verb` is Accept or Exclude. */
    async decideAll(verb) {
      await button(`${verb} all`).click();
      await page.getByRole('dialog').getByRole('button', { name: verb }).click();
    },
    /** Opens the part of the overview that has the findings, the threshold and Repairs. */
    more: () => page.locator('details.more:not([open]) > summary').click(),
    sees: (text) => page.getByText(text).first().waitFor(),
    /** Waits until the page of that file is the one under review. */
    showing: (file) => page.locator('.page-heading').getByText(file).waitFor(),
    text: page.getByRole('group', { name: 'The page’s text' }),
    queue: () => page.getByRole('listbox', { name: 'Pages' }).getByRole('option').allInnerTexts(),
    dialog: page.getByRole('dialog'),
    async press(...keys) {
      for (const key of keys) {
        if (DECIDING_KEYS.includes(key)) await page.locator('.decision-bar .primary[aria-disabled=false]').waitFor();
        await page.keyboard.press(key);
      }
    },
    async accessibilityFaults(options = {}) {
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate((given) => window.axe.run(given), options);
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`);
    },
  };
}

export const eventually = (read) => expect.poll(read, PATIENCE);
