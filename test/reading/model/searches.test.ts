import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexByExtent } from '../../../electron/reading/model/box-index.ts';
import { sortBy } from '../../../electron/reading/model/sequences.ts';

test('sortBy gives the order of a stable sort, for short lists and for long ones in disorder', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 20 }), { maxLength: 80, size: 'max' }), (keys) => {
      const items = keys.map((key, place) => ({ key, place }));
      expect(sortBy([...items], ({ key }) => key)).toEqual(items.toSorted((a, b) => a.key - b.key));
    }),
    { seed: 3 },
  );
});

test('the index by extent finds exactly the items that overlap or touch a box', async () => {
  const [place, length] = [fc.integer({ min: -20, max: 100 }), fc.integer({ min: 0, max: 60 })];
  const boxes = fc.tuple(place, place, length, length).map(([x, y, width, height]) => [x, y, x + width, y + height]);
  await fc.assert(
    fc.property(fc.array(boxes), boxes, (all, asked) => {
      const items = all.map((box) => ({ box }));
      const meets = ({ box }) => box[0] <= asked[2] && asked[0] <= box[2] && box[1] <= asked[3] && asked[1] <= box[3];
      expect(new Set(indexByExtent(items)(asked))).toEqual(new Set(items.filter(meets)));
    }),
    { seed: 4 },
  );
});
