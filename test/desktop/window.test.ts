// The real Electron app. It needs Electron's binary and a display, so it runs only where INKCHECK_DESKTOP is set.
import { _electron } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../electron/system/paths.ts';
import { scratch } from '../support/folders.ts';
import { auditSample, exportSample } from './sample.ts';

test.runIf(process.env.INKCHECK_DESKTOP)('the window audits, reviews and exports the sample folder', async () => {
  const out = scratch();
  const app = await _electron.launch({ args: [packagePath('inkcheck')] });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  await auditSample(page);

  await app.evaluate(({ Menu, dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
    const file = Menu.getApplicationMenu().items.find(({ label }) => label === '&File');
    file.submenu.items.find(({ label }) => label === 'Export…').click();
  }, out);
  await page.getByRole('button', { name: 'Browse…' }).click();
  await expect.poll(() => page.getByLabel('Save in folder').inputValue()).toBe(out);
  await exportSample(page, out);
});
