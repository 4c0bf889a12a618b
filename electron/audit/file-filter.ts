// What the settings make of each file, loose or inside another.
import type { Settings } from '../../shared/audit.ts';
import { kindOf } from '../../shared/file-types.ts';
import { holdersOf } from '../../shared/inner-files.ts';
import { globTest, mayMatchInside } from './glob-test.ts';

export interface FileFilter {
  excludes(path: string): boolean;
  /** A holder, like a folder, stands for everything in it. What the patterns leave out has no fate. */
  choose(path: string, holders?: readonly string[]): 'audited' | 'skipped' | 'left-out';
}

export async function fileFilter({
  images,
  include,
  exclude,
}: Pick<Settings, 'images' | 'include' | 'exclude'>): Promise<FileFilter> {
  const included = include.length > 0 ? await globTest(include) : () => true;
  const excludes = exclude.length > 0 ? await globTest(exclude) : () => false;
  const mayHoldIncluded = mayMatchInside(include);
  // Only reading a PDF finds its attachments, so a pattern has to name the PDF to have it read for them.
  const named = include.flatMap(holdersOf);
  const isNamed = named.length > 0 ? await globTest(named) : () => false;
  return {
    excludes,
    choose(path, holders = []) {
      const [kind, paths] = [kindOf(path), [...holders, path]];
      if (paths.some(excludes)) return 'left-out';
      if (kind === 'other' || (kind === 'picture' && !images)) return 'skipped';
      const isOnTheWay = kind === 'container' ? mayHoldIncluded(path) : isNamed(path);
      return isOnTheWay || paths.some(included) ? 'audited' : 'left-out';
    },
  };
}
