import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import { invoice } from '../../electron/service/sample/sample-pages.ts';
import { reviewer, textsOf } from '../support/audits.ts';
import { output } from '../support/command.ts';
import { workspace } from '../support/folders.ts';
import { liberationSans, writePdf } from '../support/make-pdf.ts';

const invoiceWith = (claims, note) =>
  writePdf([(page) => (invoice(page), page.text(note, 72, 700))], {
    regular: { file: liberationSans('Regular'), claim: (character) => claims[character] ?? character },
  });

test.each([
  ['another digit', { 3: '7', 7: '3' }],
  ['nothing readable', { 3: '\ufffd' }],
])('a rejected repair of %s is taken back after a merge, with its first file gone', async (_, claims) => {
  const { docs, db, at } = await workspace({
    'a.pdf': invoiceWith(claims, 'Paid'),
    'b.pdf': invoiceWith(claims, 'Due'),
  });
  await audit(docs, { db, jobs: 1, ocr: 'never' });
  const repaired = (await textsOf(db))['b.pdf#1'];
  async function judge(database, verdict) {
    const { call } = await reviewer(database);
    const { repairs } = await call('glyphRepairs', { most: 9 });
    const repair = repairs.find(({ glyph }) => glyph.guess === '3');
    await call('judgeRepairs', { id: repair.example.id, glyphs: [repair.glyph], verdict });
    return [repair.verdict, repair.example.file, repair.pages];
  }
  await judge(db, 'rejected');
  expect(await judge(db, 'rejected')).toEqual(['rejected', expect.any(String), 2]);
  rmSync(join(docs, 'a.pdf'));
  await audit(docs, { db });
  await output('merge', db, '--db', at('merged.db'));
  expect((await textsOf(at('merged.db')))['b.pdf#1']).not.toContain('2037');
  expect(await judge(at('merged.db'), 'open')).toEqual(['rejected', 'b.pdf', 1]);
  expect(await textsOf(at('merged.db'))).toEqual({ 'b.pdf#1': repaired });
});
