// The start screen, the settings, and leaving an audit.
import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Service } from '../../electron/service/service.ts';
import { packagePath } from '../../electron/system/paths.ts';
import { startWebHost } from '../../electron/web/web-host.ts';
import { endlessPage } from '../support/faulty-pages.ts';
import { pdfOf, workspace } from '../support/folders.ts';
import { writePdf } from '../support/make-pdf.ts';
import { browser, driverOf, eventually } from './app.ts';

const GERMAN = packagePath('@tesseract.js-data/deu', '4.0.0_best_int', 'deu.traineddata.gz');

/** At the question of languages, for a new folder. */
async function starting(files = { 'a.pdf': pdfOf('One.') }) {
  const place = await workspace(files);
  const service = new Service();
  const host = await startWebHost(service);
  const app = driverOf(await (await browser()).newPage());
  onTestFinished(() => app.page.close().then(() => Promise.all([host.close(), service.close()])));
  await app.page.goto(host.url);
  async function chooseFolder() {
    await app.click('Choose a folder…');
    await app.page.getByLabel('Folder', { exact: true }).fill(place.docs);
    await app.press('Enter');
  }
  await chooseFolder();
  return {
    ...app,
    ...place,
    chooseFolder,
    audit: () => service.session.state(),
    menu: (command) => service.emit({ type: 'menu', command }),
    async pickGerman(file = GERMAN) {
      await app.page.getByLabel('Add a language').selectOption('deu');
      await app.page.getByLabel('Language file').fill(file);
    },
  };
}

async function inSettings() {
  const app = await starting();
  await app.click('Start the audit');
  await app.button('Look for changes').waitFor();
  await app.click('Settings');
  return app;
}

test('Start installs the language that was picked, or says why not and starts nothing', async () => {
  const app = await starting();
  await app.page.getByRole('checkbox', { name: 'English' }).uncheck();
  await app.pickGerman(app.at('docs', 'a.pdf'));
  await app.click('Start the audit');
  await app.sees('holds no model of German');
  expect(app.audit).toThrow('No audit is open');
  await app.pickGerman();
  await app.click('Start the audit');
  await app.button('Look for changes').waitFor();
  expect(app.audit().settings.languages).toEqual(['deu']);
});

test('Save installs the language that was picked, and a backup keeps what is not yet saved', async () => {
  const app = await inSettings();
  await app.pickGerman();
  await app.page.getByLabel('Pages read at once').fill('3');
  await app.click('Back up…');
  await app.press('Escape');
  await app.click('Back up…');
  await app.page.getByLabel('Backup file').fill(app.at('kept.inkcheck'));
  await app.press('Enter');
  await app.dialog.getByText('Backed up to').waitFor();
  app.menu('backUp');
  await app.click('Save');
  await eventually(() => app.dialog.count()).toBe(0);
  expect(app.audit().settings).toMatchObject({ languages: ['eng', 'deu'], jobs: 3 });
  expect(existsSync(app.at('kept.inkcheck'))).toBe(true);
});

test('the logo and the menu ask before they stop an audit, which is then listed as unfinished', async () => {
  const app = await starting({ 'endless.pdf': writePdf([endlessPage]) });
  await app.click('Start the audit');
  await app.click('Pause');
  for (const leave of [() => app.click('Close this audit'), () => app.menu('close'), () => app.menu('open')]) {
    await leave();
    await app.dialog.getByText('The audit has not finished').waitFor();
    await app.press('Enter');
    await app.dialog.waitFor({ state: 'detached' });
    expect(app.audit().run).not.toBeNull();
  }
  await app.click('Close this audit');
  await app.click('Stop and close');
  await app.page.locator('.recent-audit').getByText('Unfinished').click();
  await app.button('Carry on').first().waitFor();
});

test('a finished audit closes at once and can be forgotten, until its folder is chosen again', async () => {
  const app = await inSettings();
  const { database } = app.audit();
  await app.click('Cancel');
  await app.click('Close this audit');
  expect(await app.page.locator('.recent-audit').innerText()).not.toContain('Unfinished');
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.click('Forget docs');
  await app.click('Take it off the list');
  await app.page.locator('.recent').waitFor({ state: 'detached' });
  await app.dialog.waitFor({ state: 'detached' });

  await app.chooseFolder();
  await app.dialog.waitFor({ state: 'detached' });
  await eventually(() => app.audit().run).toBeNull();
  await app.button('Look for changes').waitFor();
  expect(app.audit().database).toBe(database);
  await app.click('Close this audit');
  await app.button('Forget docs').waitFor();
});
