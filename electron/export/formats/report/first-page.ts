// All that a signer answers for, on one sheet of A4 or Letter. Whatever has no bound is cut here, and listed later.
import packageJson from '../../../../package.json' with { type: 'json' };
import { type Fate, FATE_NAMES, FATES } from '../../../../shared/file-fates.ts';
import { languageName } from '../../../../shared/languages.ts';
import { STATUSES } from '../../../../shared/page.ts';
import type { OcrMode } from '../../../../shared/read-options.ts';
import { repairsText } from '../../../../shared/repairs.ts';
import { changedText } from '../../../../shared/sign-off.ts';
import { GROUP_NAMES } from '../../../../shared/spot-check/groups.ts';
import { earlierChecksText, FIGURE_HEADS, figureCells, spotCheckText } from '../../../../shared/spot-check/text.ts';
import { assurances, notChecked, reservations } from '../../../../shared/standing.ts';
import { STATUS_WORDS } from '../../../../shared/status-words.ts';
import { count, listed, percent } from '../../../../shared/wording.ts';
import type { Period, Statement } from '../../../store/statement.ts';
import { decisionsTable, MOST_PEOPLE } from './decisions-table.ts';
import { day, figure, isolated, type Markup, markup, numberHeads, numberRow, score } from './markup.ts';

/** In characters: about two lines of a column. */
const LONGEST_VALUE = 45;

const OCR_WORDS: Record<OcrMode, string> = { auto: 'where needed', always: 'on every page', never: 'off' };

const cut = (text: string): string =>
  text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE - 1).toWellFormed()}…` : text;

export const titleOf = ({ roots }: Statement): string =>
  roots.length > 0 ? `Text audit of ${cut(roots.map(({ label }) => label).join(', '))}` : 'Text audit';

/** The folders and patterns, which the first page may have to cut short. */
export function scopeOf({ roots, settings }: Statement): { name: string; value: string; isCut: boolean }[] {
  const folders = roots.map(({ label, shards }) =>
    shards.length > 0 ? `${label} (shards ${shards.join(', ')})` : label,
  );
  return Object.entries({ Folder: folders, Only: settings.include, 'Left out': settings.exclude })
    .map(([name, values]) => ({ name, value: values.join(', '), isCut: values.join(', ').length > LONGEST_VALUE }))
    .filter(({ value }) => value);
}

export function firstPage(statement: Statement): Markup {
  const { overview, settings } = statement;
  const { fates, statuses, repaired } = overview;
  const [sure, open, unchecked] = [assurances(statement), reservations(statement), notChecked(statement, settings)];
  return markup`<header><h1>${titleOf(statement)}</h1>
<p class="lead">Inkcheck compared the text of ${count(overview.pages, 'page')} with what the pages show. ${sure.join(' ')}</p>
${open.length > 0 && markup`<p class="open"><b>Still open.</b> ${open.join(' ')}</p>`}
<div class="columns"><section><h2>Audit</h2>${facts(statement)}</section>
<section><h2>Files</h2>${files(statement)}</section><section><h2>Pages</h2>${pages(statement)}</section></div>
<p class="note">${fates.copy > 0 && 'The pages of copies count once.'} ${statuses.repaired > 0 && `Repaired pages: ${repairsText(repaired)}.`}</p>
<h2>Decisions</h2>${decisionsTable(overview.decisions, MOST_PEOPLE)}
<h2>Spot check</h2>${spotCheck(statement)}
<h2>What was not checked</h2><p>${unchecked.join(' ')} The audit is of the text, and not of whether what the documents say is true.</p>
${signOff(statement)}</header>`;
}

const during = ({ from, to }: Period): string | undefined =>
  from && to ? [...new Set([day(from), day(to)])].join(' to ') : undefined;

function facts(statement: Statement): Markup {
  const { settings, read, decided } = statement;
  const hasOtherModels = settings.ocrModels !== null && settings.ocr !== 'never';
  const rows = [
    ...scopeOf(statement).map(({ name, value }) => [name, value]),
    ['Read', during(read) ?? 'date not recorded'],
    ['Reviewed', during(decided)],
    ['Program', `Inkcheck ${packageJson.version}`],
    ['Flags', `confidence below ${score(settings.threshold)}`],
    [
      'OCR',
      `${OCR_WORDS[settings.ocr]}${hasOtherModels ? ', other models' : ''}; ${settings.languages.map(languageName).join(', ')}`,
    ],
    ['Types', settings.images ? 'PDFs and pictures' : 'PDFs'],
  ];
  return markup`<dl>${rows.map(([name, value]) => value !== undefined && markup`<dt>${name}</dt><dd>${isolated(cut(value))}</dd>`)}</dl>`;
}

function files({ overview: { fates, files: audited } }: Statement): Markup {
  const rowOf = (fate: Fate): Markup | false =>
    (fate === 'read' || fates[fate] > 0) && numberRow(FATE_NAMES[fate], [figure(fates[fate])]);
  return markup`<table><tbody>${FATES.filter((fate) => fate !== 'skipped').map(rowOf)}</tbody>
<tfoot>${numberRow('All to audit', [figure(audited)])}${rowOf('skipped')}</tfoot></table>`;
}

function pages({ overview: { statuses, pages: all } }: Statement): Markup {
  const rows = STATUSES.filter((status) => status === 'flagged' || statuses[status] > 0).map((status) =>
    numberRow(markup`<i class="key ${status}"></i>${STATUS_WORDS[status].name}`, [figure(statuses[status])]),
  );
  return markup`<table><tbody>${rows}</tbody><tfoot>${numberRow('All', [figure(all)])}</tfoot></table>`;
}

function spotCheck({ spotChecks: { latest, earlier } }: Statement): Markup {
  const before = earlier.length > 0 && earlierChecksText(earlier);
  if (!latest)
    return markup`<p>${before || 'No sample was drawn, so the share of unflagged pages that are wrong is not known.'}</p>`;
  const { groups, recalled, checkedBy, goal } = latest;
  const rows = groups.map((one) => {
    const remarks = [one.failed && 'failed', recalled.includes(one.group) && 'sent to the queue'].filter(Boolean);
    return numberRow(
      markup`${GROUP_NAMES[one.group]}${remarks.length > 0 && markup`: <b>${remarks.join(', ')}</b>`}`,
      figureCells(one),
    );
  });
  const method =
    latest.sampled === latest.pages
      ? 'Every such page was in the sample, so the figures are counts.'
      : `Each group was sampled at random, without replacement, and weighs in the whole by its size. “At most” is an exact one-sided hypergeometric bound that holds at least ${percent(goal.sureness)} of the time, for each row on its own.`;
  return markup`<p><b>${spotCheckText(latest)}</b> ${before}</p>
<table>${numberHeads('Group', FIGURE_HEADS)}<tbody>${rows}</tbody>
${groups.length > 1 && markup`<tfoot>${numberRow('All, weighted', figureCells(latest))}</tfoot>`}</table>
<p class="note">Method: drawn on ${day(latest.drawnAt)} from the pages that were not flagged, or were accepted in bulk, and that no person had seen.
${method} A page that had to be corrected counts as wrong. ${checkedBy.length > 0 && markup`Checked by ${isolated(cut(listed(checkedBy)))}.`}</p>`;
}

function signOff({ signOff: signed }: Statement): Markup {
  if (!signed)
    return markup`<section class="sign-off"><h2>Sign-off</h2><p><b>This audit has not been signed.</b></p></section>`;
  const { name, at, textSha256, changedSince } = signed;
  const changed = changedSince.length > 0;
  const state = changed
    ? markup`<p class="open"><b>Changed since it was signed: ${changedText(changedSince)}.</b> The signature does not cover this report.</p>`
    : markup`<p class="signature">Signature</p>`;
  return markup`<section class="sign-off"><h2>Sign-off</h2>
<p>Signed by <b>${isolated(name)}</b> on ${day(at)} at ${at.slice(11, 16)} UTC. ${!changed && 'Nothing had changed since, when this report was made.'}</p>
<p class="note">SHA-256 of the signed text: <code>${textSha256}</code></p>${state}</section>`;
}
