import { expect, test } from 'vitest';
import { recordOf } from '../../shared/page-record.ts';
import { block, BOX, fileOf, paragraph, spanning, table } from '../export/formats/jobs.ts';

const recordWith = (blocks, keepFurniture = false) =>
  recordOf(fileOf([]), fileOf([blocks]).pages()[0], keepFurniture, true);

test('lists each line that was set aside, whether or not the text keeps it', () => {
  const page = [paragraph('Pay.'), block('furniture', 'Page 2', { role: 'page-number' })];
  const furniture = [{ role: 'page-number', text: 'Page 2', box: BOX }];
  expect(recordWith(page)).toMatchObject({ text: 'Pay.', furniture, blocks: [{ kind: 'paragraph' }] });
  expect(recordWith(page, true)).toMatchObject({
    text: 'Pay.\nPage 2',
    furniture,
    blocks: [{}, { kind: 'furniture' }],
  });
});

test.each([
  ['Due at: 10:30 on 3 May', 'Due at', '10:30 on 3 May'],
  ['Échéance : 3 mai', 'Échéance', '3 mai'],
  ['姓名：王', '姓名', '王'],
  ['Signed:', 'Signed', ''],
  ['☑ Paid in full', 'Paid in full', '☑'],
  ['2.1 Rent 12', '2.1 Rent', '12'],
  ['Figure 2: Rent . . . . . 12', 'Figure 2: Rent', '12'],
  ['Preface.....iv', 'Preface', 'iv'],
  ['Jane Doe', '', 'Jane Doe'],
])('the field %s has a label and a value', (text, label, value) => {
  expect(recordWith([block('field', text)]).blocks).toEqual([{ kind: 'field', text, box: BOX, label, value }]);
});

test('a table gives its cells, and nothing of the internal shape', () => {
  const [{ cells, ...rest }] = recordWith([
    spanning(
      table([
        ['Sums', ''],
        ['1', ''],
      ]),
      0,
      0,
      { columnSpan: 2 },
    ),
  ]).blocks;
  expect(rest).toEqual({ kind: 'table', text: 'Sums\t\n1\t', box: BOX });
  expect(cells[0]).toEqual({ row: 0, column: 0, rowSpan: 1, columnSpan: 2, header: true, text: 'Sums', box: BOX });
  expect(cells.slice(1)).toMatchObject([
    { header: false, text: '1' },
    { column: 1, text: '' },
  ]);
});
