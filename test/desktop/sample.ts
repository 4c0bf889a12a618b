import { expect } from 'vitest';
import { contentsOf } from '../support/folders.ts';

/** From the start screen to a flagged page with its picture. */
export async function auditSample(page) {
  page.setDefaultTimeout(120_000);
  await page.getByRole('button', { name: 'Try a sample folder' }).click();
  expect([page.url(), await page.evaluate('typeof require')]).toEqual([
    expect.stringMatching(/^inkcheck:\/\/app\//),
    'undefined',
  ]);
  await page.getByText('Reading finished').waitFor();
  await page.getByRole('button', { name: 'Review flagged pages' }).click();
  await page.locator('.page-scroller image').waitFor();
}

/** With the export dialog open and set to `out`. */
export async function exportSample(page, out) {
  await page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByText(/^Exported \d+ pages/).waitFor();
  expect(contentsOf(out)['fonts/invoice with swapped digits.pdf.txt']).toContain('Number: 2037');
}
