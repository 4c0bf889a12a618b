import { expect, test } from 'vitest';
import { layOut } from '../../electron/reading/layout/lay-out.ts';
import { decideLayout } from '../../electron/reading/layout/document-layout.ts';
import { withMarks } from '../../electron/reading/layout/marks/with-marks.ts';

const WORDS = Array.from({ length: 400 }, (_, order) => {
  const [x, baseline] = [40 + 26 * (order % 20), 60 + 36 * Math.floor(order / 20)];
  const style = { size: 10, angle: 0, bold: false, italic: false, monospace: false, font: 'Serif', colour: 0 };
  return { text: 'field', box: [x, baseline - 8, x + 22, baseline + 2], baseline, order, origin: 'glyphs', ...style };
});

/** How often the marks and the layout of a page look at where a rule is, for each of its dashes across and down. */
function looksPerRule(count) {
  let looks = 0;
  const rules = Array.from({ length: count }, (_, n) => {
    const [x, y, horizontal] = [20 + ((n * 6.18) % 550), 20 + ((n * 3.777) % 800), n % 2 === 0];
    const box = horizontal ? [x, y, x + 4, y + 0.2] : [x, y, x + 0.2, y + 4];
    return {
      horizontal,
      get box() {
        looks++;
        return box;
      },
    };
  });
  const drawnMarks = WORDS.slice(0, count / 100).map(({ box: [x, y] }) => ({
    kind: 'tick',
    box: [x, y + 18, x + 8, y + 26],
    colour: 0,
  }));
  const page = { width: 595, height: 842, words: WORDS, rules, fills: [], figures: [] };
  layOut(withMarks(page, { drawnMarks }, () => []).pageWords, 1, decideLayout([]));
  return looks / count;
}

test('a page with 30,000 rules looks at each a few dozen times, and not once for every tick or line', () => {
  expect(looksPerRule(30_000)).toBeLessThan(100);
});
