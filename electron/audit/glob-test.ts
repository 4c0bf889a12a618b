import { sep } from 'node:path';

function globOf(typed: string): string {
  const pattern = typed.normalize('NFC').replaceAll(sep, '/').replace(/\/+$/, '');
  return pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`;
}

/**
 * Tests a path relative to the root. As in `.gitignore`, a pattern without a slash matches a name at any depth, and a
 * folder stands for everything in it. Case and the composition of accents are ignored.
 */
export async function globTest(patterns: readonly string[]): Promise<(path: string) => boolean> {
  const { default: picomatch } = await import('picomatch');
  const globs = patterns.flatMap((typed) => {
    // Parentheses are ordinary in file names, and picomatch would take them for a group.
    const literal = globOf(typed).replace(/[()]/g, '\\$&');
    return [literal, `${literal}/**`];
  });
  const matches = picomatch(globs, { dot: true, nocase: true, windows: false });
  return (path) => matches(path.normalize('NFC'));
}

/** Tests whether some file in a container could match, by what the patterns say before their first wildcard. */
export function mayMatchInside(patterns: readonly string[]): (container: string) => boolean {
  const starts = patterns.map((typed) => /^[^*?[{\\]*/.exec(globOf(typed).toLowerCase())![0]);
  return (container) => {
    const inside = `${container.normalize('NFC').toLowerCase()}!`;
    return starts.some((start) => inside.startsWith(start) || start.startsWith(inside));
  };
}
