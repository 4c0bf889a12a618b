import { expect, test } from 'vitest';
import { judge } from '../../build/accuracy/sections/score.ts';

const texts = ['1 Costs', 'Rent', 'It is paid.', 'Heat', 'It is dear.'];
const blocks = texts.map((text, row) => ({ kind: 'paragraph', text, box: [0, 20 * row, 100, 20 * row + 10] }));
const costs = { text: 'Costs', page: 2 };
const bookmarks = [costs, { text: 'Rent', page: 2, parent: costs }, { text: 'Heat', page: 2, parent: costs }];

test.each([
  [['1 Costs', 'Heat'], true, true],
  [['Guide', '1 Costs', 'Heat', 'Gas'], true, true],
  [['Heat'], true, false],
  [['1 Costs', 'Rent', 'Heat'], false, false],
  [['1 Costs'], false, false],
])('judges the headings %j against the bookmark in force', (headings, section, path) => {
  const chunk = { headings, boxes: [{ page: 2, box: blocks[4].box }] };
  expect(judge([chunk], [{ page: 2, blocks }], bookmarks)).toMatchObject([{ section, path }]);
});
