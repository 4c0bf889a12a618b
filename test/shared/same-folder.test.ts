import { expect, test } from 'vitest';
import { isSameFolder } from '../../shared/same-folder.ts';

test.each([
  ['name name missing', true],
  ['same missing', true],
  ['name missing', false],
  ['same missing missing', false],
  ['', false],
])('sightings "%s" show the same folder: %s', (sightings, same) => {
  expect(isSameFolder(sightings.split(' ').filter(Boolean))).toBe(same);
});
