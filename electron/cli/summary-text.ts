import { type FailedFile, fileLabel, type SpareReview } from '../../shared/audit.ts';
import type { Fate } from '../../shared/file-fates.ts';
import { picturesAmong } from '../../shared/file-types.ts';
import { languageName } from '../../shared/languages.ts';
import { REPAIR_WORDS, REPAIR_KINDS } from '../../shared/repairs.ts';
import { changedText, type SignOff } from '../../shared/sign-off.ts';
import { spotCheckText } from '../../shared/spot-check/text.ts';
import type { AuditSummary } from '../../shared/summary.ts';
import { count } from '../../shared/wording.ts';
import { oneLine } from './terminal.ts';

export const section = (title: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : ['', title, ...lines.map((line) => `  ${oneLine(line)}`)];

const tally = (counts: object): string[] =>
  Object.entries(counts)
    .filter(([, amount]) => amount > 0)
    .map(([name, amount]: [string, number]) => `${amount.toLocaleString('en').padStart(7)}  ${name}`);

export const LOCKED_HINT = ' Add its password to a file and pass --password-file.';

export const failedSection = (failed: readonly FailedFile[], severalRoots: boolean): string[] =>
  section(
    `${count(failed.length, 'file')} failed`,
    failed.map(
      (file) =>
        `${fileLabel(file, severalRoots)} ${file.cause}${file.locked ? LOCKED_HINT : ''}${file.textKept ? ' Its last good text is kept.' : ''}`,
    ),
  );

function statusesOf({ statuses, repaired, returned, knownWrong }: AuditSummary): Record<string, number> {
  const lines = Object.entries(statuses).flatMap(([status, pages]): [string, number][] => {
    if (status === 'repaired') return REPAIR_KINDS.map((kind) => [`repaired: ${REPAIR_WORDS[kind]}`, repaired[kind]]);
    if (status !== 'flagged') return [[status, pages]];
    const back = returned > 0 ? ` (${returned} changed since being corrected or excluded)` : '';
    return [
      [status + back, pages - knownWrong],
      ['flagged: known to be wrong', knownWrong],
    ];
  });
  return Object.fromEntries(lines);
}

const signOffLines = ({ name, at, textSha256, changedSince }: SignOff): string[] => [
  `Signed by ${name} at ${at}.`,
  `SHA-256 of the text: ${textSha256}`,
  changedSince.length > 0 ? `Changed since: ${changedText(changedSince)}.` : 'Nothing has changed since.',
];

export function summaryText(summary: AuditSummary): string {
  const severalRoots = summary.roots.length > 1;
  const reviews = (spare: readonly SpareReview[]): string[] =>
    spare.map((review) => `${fileLabel(review, severalRoots)}, page ${review.page}: ${review.decision}`);
  const skipped = Object.entries(summary.skipped).map(([type, files]) => [type ? `.${type}` : 'no extension', files]);
  const pictures = picturesAmong(summary.skipped) > 0;
  const named = (fate: Fate): string[] =>
    summary.filesOfNote.flatMap((file) => (file.fate === fate ? `${fileLabel(file, severalRoots)} ${file.cause}` : []));
  return [
    `${count(summary.pages, 'page')} in ${count(summary.files, 'file')}${summary.finished ? '' : ' so far (unfinished)'}`,
    ...section('Pages by status', tally(statusesOf(summary))),
    ...section('Pages by diagnosis', tally(summary.diagnoses)),
    ...failedSection(summary.failed, severalRoots),
    ...section('Files read in part', named('partly')),
    ...section(
      `Skipped files (--json names them${pictures ? '; --images audits pictures' : ''})`,
      tally(Object.fromEntries(skipped)),
    ),
    ...section(
      'Languages to add',
      Object.entries(summary.missingLanguages).map(
        ([code, pages]) => `${languageName(code)}, for ${count(pages, 'page')}: inkcheck languages add ${code}`,
      ),
    ),
    ...section('Reviews set aside, because the page has changed or gone', reviews(summary.setAside)),
    ...section('Reviews that differ from the later one that holds', reviews(summary.conflicts)),
    ...section('Spot check', summary.spotCheck ? [spotCheckText(summary.spotCheck)] : []),
    ...section('Sign-off', summary.signOff ? signOffLines(summary.signOff) : []),
    '',
    `Database: ${oneLine(summary.database)}`,
  ].join('\n');
}

export const OVERWRITE_HINT = ' Choose another name, or replace it with --overwrite.';
