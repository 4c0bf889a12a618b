import { sep } from 'node:path';

/**
 * Tests a path relative to the root. As in `.gitignore`, a pattern without a slash matches a name at any depth, and a
 * folder stands for everything in it. Case and the composition of accents are ignored.
 */
export async function globTest(patterns: readonly string[]): Promise<(path: string) => boolean> {
  const { default: picomatch } = await import('picomatch');
  const globs = patterns.flatMap((typed) => {
    const pattern = typed.normalize('NFC').replaceAll(sep, '/').replace(/\/+$/, '');
    const anchored = pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`;
    // Parentheses are ordinary in file names, and picomatch would take them for a group.
    const literal = anchored.replace(/[()]/g, '\\$&');
    return [literal, `${literal}/**`];
  });
  const matches = picomatch(globs, { dot: true, nocase: true, windows: false });
  return (path) => matches(path.normalize('NFC'));
}
