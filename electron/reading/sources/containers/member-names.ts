// A stored name may be anything. A member's name can be written on any system, under any export's folder, beside the rest.
// Audits store these names and find the members by them, so a change here needs a migration.
import { hash } from 'node:crypto';

/** In bytes, of one name and of a whole path. Both leave room for the holder's own path and an export's suffixes. */
const LONGEST = { name: 200, path: 400 };
const FORBIDDEN = /[<>:"|?*\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(?:\.|$)/i;
/** What an export adds to a file's name. */
const EXPORT_SUFFIX = /\.(?:txt|md|(?:\d+\.)?pdf)$/;

const folded = (name: string): string => name.toUpperCase().toLowerCase().normalize('NFC');
const withSuffix = (name: string, suffix: string): string => name.replace(/(?:(?<=.)\.\w{1,8})?$/, `${suffix}$&`);
const shortHash = (text: string): string => `~${hash('sha256', text).slice(0, 8)}`;

/** Its folders and then its name. None if nothing is left of it. */
export function safeSegments(stored: string): string[] {
  const segments = stored
    .toWellFormed()
    .normalize('NFC')
    .replace(/^[a-z]:[\\/]/i, '')
    .split(/[\\/]/)
    .map(safeSegment)
    .filter(Boolean);
  const isLong = Buffer.byteLength(segments.join('/')) > LONGEST.path;
  return isLong ? [shortHash(segments.slice(0, -1).join('/')), segments.at(-1)!] : segments;
}

function safeSegment(stored: string): string {
  const name = shortened(stored)
    .replace(FORBIDDEN, '_')
    .replace(/[. ]+$/, '')
    // That is how the inside of a holder is named.
    .replace(/\.\w+!+$/, '$&_');
  return WINDOWS_DEVICE.test(name) ? `_${name}` : name;
}

function shortened(name: string): string {
  if (Buffer.byteLength(name) <= LONGEST.name) return name;
  const end = shortHash(name) + (/\.\w{1,8}$/.exec(name)?.[0] ?? '');
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(LONGEST.name - end.length));
  return name.slice(0, read) + end;
}

/** The first keeps a name, and later ones are numbered. Folders that differ only in case become one. */
export function uniqueNames(paths: readonly (readonly string[])[]): string[] {
  const files = new Set(paths.map((segments) => folded(segments.join('/'))));
  const folders = new Map<string, string>();
  const folderOf = (parent: string, name: string): string => {
    const key = folded(parent + name);
    const isFile = [key, key.replace(EXPORT_SUFFIX, '')].some((path) => files.has(path));
    const path = `${parent}${name}${isFile ? '_' : ''}/`;
    return folders.get(folded(path)) ?? folders.set(folded(path), path).get(folded(path))!;
  };
  const wanted = paths.map((segments) => ({
    folder: segments.slice(0, -1).reduce(folderOf, ''),
    name: segments.at(-1)!,
  }));

  const natural = new Set(wanted.map(({ folder, name }) => folded(folder + name)));
  const uses = new Map<string, number>();
  const isFolder = (key: string): boolean => ['/', '.txt/', '.md/', '.pdf/'].some((end) => folders.has(key + end));
  return wanted.map(({ folder, name }) => {
    const key = folded(folder + name);
    for (let number = (uses.get(key) ?? 0) + 1; ; number++) {
      const path = folder + (number === 1 ? name : withSuffix(name, ` (${number})`));
      if (isFolder(folded(path)) || (number > 1 && natural.has(folded(path)))) continue;
      uses.set(key, number);
      return path;
    }
  });
}
