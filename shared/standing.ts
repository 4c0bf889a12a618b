// What can be relied on in an audit, in the same words on the overview, before signing and in the report.
import type { Overview, Settings } from './audit.ts';
import type { DiagnosisCode } from './diagnoses.ts';
import { skippedText, unreadFiles } from './file-fates.ts';
import { sum } from './spot-check/bound.ts';
import { GROUP_NAMES } from './spot-check/groups.ts';
import type { SpotCheck, SpotChecks } from './spot-check/result.ts';
import { goalText } from './spot-check/text.ts';
import { count, listed } from './wording.ts';

export interface Standing {
  overview: Overview;
  spotChecks: SpotChecks;
}

const sentences = (items: readonly (string | false | null | undefined)[]): string[] =>
  items.filter((item) => typeof item === 'string');

export const unseenPages = ({ unseen }: SpotChecks): number => sum(Object.values(unseen), Number);

/** The latest, if it is about the audit as it is now. */
export const currentCheck = ({ latest }: SpotChecks): SpotCheck | null =>
  latest?.outOfDate.length === 0 ? latest : null;

export const decidedPages = ({ decisions }: Overview, inBulk: boolean): number =>
  sum(decisions, ({ bulk, pages }) => (bulk === inBulk ? pages : 0));

export function assurances({ overview, spotChecks }: Standing): string[] {
  const check = currentCheck(spotChecks);
  const seen = sum(overview.decisions, ({ decision, bulk, pages }) =>
    !bulk && (decision === 'accepted' || decision === 'corrected') ? pages : 0,
  );
  return sentences([
    seen > 0 && `${count(seen, 'page was', 'pages were')} found right or corrected by a person.`,
    check?.outcome === 'passed' &&
      check.sampled < check.pages &&
      `The ${count(check.pages, 'page')} that went unflagged passed a spot check: ${goalText(check.goal)}.`,
  ]);
}

/** Empty only if every file was read, no page is flagged or wrong, and the rest has passed a spot check. */
export function reservations({ overview, spotChecks }: Standing): string[] {
  const { finished, fates, statuses, missingShards } = overview;
  const [unread, unseen, check] = [unreadFiles(fates), unseenPages(spotChecks), currentCheck(spotChecks)];
  const failed = check?.groups.filter(({ group, failed }) => failed && spotChecks.unseen[group] > 0) ?? [];
  const rest = `${count(unseen, 'page')} that no person saw`;
  return sentences([
    !finished && 'Reading is not finished.',
    missingShards.length > 0 &&
      `${count(missingShards.length, 'shard of the folder is', 'shards of the folder are')} not merged.`,
    unread > 0 && `${count(unread, 'file is', 'files are')} unread, wholly or in part.`,
    statuses.flagged > 0 && `${count(statuses.flagged, 'flagged page is', 'flagged pages are')} not reviewed.`,
    statuses.wrong > 0 && `${count(statuses.wrong, 'page is', 'pages are')} known to be wrong.`,
    unseen > 0 && check?.outcome === 'failed' && `The spot check failed, for ${rest}.`,
    unseen > 0 &&
      (!check || check.outcome === 'open') &&
      `${rest} ${unseen === 1 ? 'has' : 'have'} not passed a spot check.`,
    check?.outcome === 'passed' &&
      failed.length > 0 &&
      `In the spot check, ${listed(failed.map(({ group }) => GROUP_NAMES[group].toLowerCase()))} failed on their own.`,
  ]);
}

/** What the audit says nothing about, even when it has no reservations. */
export function notChecked({ overview, spotChecks }: Standing, { ocr, include, exclude }: Settings): string[] {
  const pagesWith = (wanted: DiagnosisCode): number =>
    overview.diagnoses.find(({ code }) => code === wanted)?.pages ?? 0;
  const [figures, blank] = [pagesWith('figure'), pagesWith('blank')];
  const unseen = unseenPages(spotChecks);
  return sentences([
    unseen > 0 && `${count(unseen, 'page was', 'pages were')} not checked one by one by a person.`,
    overview.fates.skipped > 0 &&
      `${count(overview.fates.skipped, 'file of another type was', 'files of other types were')} skipped (${skippedText(overview.skipped)}).`,
    include.length + exclude.length > 0 && 'Files that the settings’ patterns leave out were not looked for.',
    ocr === 'never' && 'OCR was off, so no scan was read from its picture.',
    figures > 0 && `Pictures, on ${count(figures, 'page')}, are not in the text.`,
    overview.messages > 0 && `Of ${count(overview.messages, 'email')}, only the attachments were read.`,
    blank > 0 && `${count(blank, 'page that looks', 'pages that look')} blank cannot be in a sample.`,
  ]);
}
