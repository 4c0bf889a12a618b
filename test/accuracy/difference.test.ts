import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { differencesOf } from '../../build/difference/differences.ts';
import { groupOf } from '../../build/difference/groups.ts';
import { onPath } from '../../build/programs.ts';
import { workspace } from '../support/folders.ts';
import { writePdf } from '../support/make-pdf.ts';

/** Words five points a letter wide, from a point of one line. */
function line(text, x = 0) {
  return Array.from(text.matchAll(/\S+/g), ({ 0: word, index }) => ({
    text: word,
    box: [x + 5 * index, 0, x + 5 * (index + word.length), 10],
  }));
}

test('the same words in any order make no difference', async () => {
  const words = fc.array(fc.stringMatching(/^[a-c]{1,4}$/), { minLength: 1 }).map((texts) => line(texts.join(' ')));
  const withShuffled = words.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  await fc.assert(
    fc.property(withShuffled, ([ours, theirs]) => differencesOf(ours, theirs).length === 0),
    { seed: 1 },
  );
});

test.each([
  ['it consistsof', 'it consists of', 'words joined', '', ''],
  ['Yes ☒', 'Yes', 'tick or box added', '☒', ''],
  ['first', 'ﬁrst', 'compatibility form', 'fi', 'ﬁ'],
  ['to infor', 'to infor-', 'line-end hyphen dropped', '', '-'],
  ['room 7', 'room 3', 'letters changed', '7', '3'],
  ['Paid', 'Paid twice', 'text only in pdftotext', '', 'twice'],
])('"%s" against "%s" is in the group %s', (ours, theirs, group, added, lost) => {
  const found = differencesOf(line(ours), line(theirs));
  expect(found.map((each) => [groupOf(each), each.added, each.lost])).toEqual([[group, added, lost]]);
});

test.skipIf(!onPath('pdftotext'))('the command lists the differences of a folder, and draws them', async () => {
  const draw = (page) => {
    page.text('The parcel was signed for', 72, 200);
    page.text('<secret>', 72, 300, { state: '3 Tr' });
  };
  const { docs, at } = await workspace({ 'a.pdf': writePdf([draw]) });
  const printed = execFileSync(process.execPath, ['build/difference/run.ts', docs, '--out', at('out')], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(printed).toContain('1 of 1 pages');
  expect(JSON.parse(readFileSync(at('out', 'differences.jsonl'), 'utf8'))).toMatchObject({
    group: 'text only in pdftotext',
    pdftotext: '<secret>',
    page: 1,
  });
  expect(readFileSync(at('out', 'samples.html'), 'utf8')).toMatch(/data:image\/png.*&lt;secret&gt;/s);
});
