// The one vote on whether a folder is one that was seen before, under this path or another.

/** What a folder has for a file that was seen: the `same` contents, its `name` with contents unknown, or neither. */
export type Sighting = 'same' | 'name' | 'missing';

/** Most of the files must be there. If just half are, it takes one whose contents are the same. */
export function isSameFolder(sightings: readonly Sighting[]): boolean {
  const lead = sightings.length - 2 * sightings.filter((one) => one === 'missing').length;
  return lead > 0 || (lead === 0 && sightings.includes('same'));
}
