// Which text belongs to which document. Paths are compared from their ends, as the text may come from another machine.
import { unescape } from 'node:querystring';
import type { TextProblem } from '../../../shared/comparison.ts';
import type { ExportFile } from '../../export/export-job.ts';
import type { Text } from './find-texts.ts';

type Named = Pick<ExportFile, 'root' | 'file' | 'name' | 'sha256'>;

const withoutExtension = (path: string): string => path.replace(/\.[^./]+$/, '');

function segmentsOf(path: string): string[] {
  const plain = /^[a-z][a-z\d]+:\/\//i.test(path) ? unescape(path.replace(/\?.*/s, '')) : path;
  return plain
    .normalize('NFC')
    .split(/[\\/]/)
    .filter((segment) => segment !== '' && segment !== '.');
}

/** The longest first. */
const endingsOf = (path: string): string[] => segmentsOf(path).map((_, at, segments) => segments.slice(at).join('/'));

/** Of the files whose paths end so, those whose whole path it is, and of those the ones in the same case. */
function narrowed<File extends Named>(files: File[], ending: string): File[] {
  const spellings = ({ file }: File): string[] => [file, withoutExtension(file)].map((path) => path.normalize('NFC'));
  const tests = [
    (file: File) => spellings(file).some((path) => path.toLowerCase() === ending.toLowerCase()),
    (file: File) => spellings(file).some((path) => ending.endsWith(path) || path.endsWith(ending)),
  ];
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), files);
}

export function matchNames<File extends Named>(
  files: readonly File[],
  texts: readonly Text[],
): { matched: Map<File, Text>; unmatched: TextProblem[] } {
  const byEnding = new Map<string, File[]>();
  for (const file of files) {
    for (const ending of new Set(
      endingsOf(`${file.root}/${file.file}`.toLowerCase()).flatMap((path) => [path, withoutExtension(path)]),
    )) {
      if (byEnding.has(ending)) byEnding.get(ending)!.push(file);
      else byEnding.set(ending, [file]);
    }
  }
  const claims = texts.map((text) => {
    const endings = endingsOf(text.document);
    const surplus = endings.findIndex((ending) => byEnding.has(ending.toLowerCase()));
    const owners = surplus < 0 ? [] : narrowed(byEnding.get(endings[surplus]!.toLowerCase())!, endings[surplus]!);
    return { text, owners, surplus, depth: endings.length - surplus };
  });
  const matched = new Map<File, Text>();
  const unmatched: TextProblem[] = [];
  for (const { text, owners } of claims.sort((a, b) => b.depth - a.depth || a.surplus - b.surplus)) {
    const [first] = owners;
    const other = owners.find(({ sha256 }) => sha256 !== first?.sha256);
    const free = owners.filter((owner) => !matched.has(owner));
    const refuse = (cause: string): void => void unmatched.push({ name: text.name, cause });
    if (!first) refuse('matches no document that the audit has read.');
    else if (other) refuse(`could be ${first.name} or ${other.name}. Give it the document’s folders too.`);
    else if (free.length === 0) refuse(`was passed over: ${first.name} has its text from ${matched.get(first)!.name}.`);
    else for (const owner of free) matched.set(owner, text);
  }
  return { matched, unmatched: unmatched.sort((a, b) => (a.name < b.name ? -1 : 1)) };
}
