import { expect, test } from 'vitest';
import { repairOf } from '../../shared/repairs.ts';

test.each([
  [['ligatures expanded', 'table-gaps rebuilt', 'reading-order rebuilt'], 'tidied'],
  [['ligatures expanded', 'wrong-characters shapes'], 'mended'],
  [['ligatures shapes'], 'mended'],
  [['glued-words rebuilt'], 'mended'],
  [['hidden-text left-out'], 'mended'],
  [['scanned ocr'], 'mended'],
  [['blank none', 'unmapped-glyphs review'], undefined],
])('a page with %j counts as %s', (findings, kind) => {
  const diagnoses = findings.map((finding) => finding.split(' ')).map(([code, remedy]) => ({ code, remedy }));
  expect(repairOf(diagnoses)).toBe(kind);
});
