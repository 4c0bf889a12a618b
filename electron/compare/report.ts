// A comparison as one HTML file that runs no script and asks the network for nothing.
import {
  type ComparisonSummary,
  documentsLackingText,
  FAULT_CODES,
  FAULTS,
  faultyFiles,
  headlineOf,
  notesOf,
  type TextProblem,
  type Verdict,
  VERDICT_MEANINGS,
  VERDICTS,
} from '../../shared/comparison.ts';
import { type Box, grown } from '../../shared/geometry.ts';
import { count } from '../../shared/wording.ts';
import { drawCrop, openUnchanged } from '../export/formats/report/crops.ts';
import { figure, type Markup, markup } from '../export/formats/report/markup.ts';
import { STYLE } from '../export/formats/report/style.ts';
import type { WrongNumber } from './wrong-numbers.ts';

const WORST_DOCUMENTS = 20;
const MOST_LISTED = 5000;

/** In points: the neighbouring words, and a line above and below. */
const [CROP_ACROSS, CROP_DOWN] = [70, 12];

/** The audit report's colours. */
const COLOURS: Record<Verdict, string> = {
  right: 'clean',
  wrong: 'flagged',
  missing: 'corrected',
  unknown: 'excluded',
};

const heads = (...texts: string[]): Markup[] => texts.map((text) => markup`<th class="number">${text}</th>`);
const cells = (...amounts: number[]): Markup[] =>
  amounts.map((amount) => markup`<td class="number">${figure(amount)}</td>`);

function list(title: string, items: readonly (string | TextProblem)[]): Markup | false {
  const shown = items
    .slice(0, MOST_LISTED)
    .map((item) =>
      typeof item === 'string'
        ? markup`<li><bdi>${item}</bdi></li>`
        : markup`<li><b><bdi>${item.name}</bdi></b> ${item.cause}</li>`,
    );
  const more =
    items.length > MOST_LISTED && markup`<p>And ${figure(items.length - MOST_LISTED)} more. --json lists them all.</p>`;
  return items.length > 0 && markup`<h2>${title} <small>${figure(items.length)}</small></h2><ul>${shown}</ul>${more}`;
}

function overview(summary: ComparisonSummary): Markup {
  const totals = summary.withText;
  const tiles = VERDICTS.map(
    (verdict) =>
      markup`<div><dt><i class="${COLOURS[verdict]}"></i>${verdict}</dt><dd><b>${figure(totals[verdict])}</b><small>${VERDICT_MEANINGS[verdict]}</small></dd></div>`,
  );
  const faults = FAULT_CODES.filter((fault) => totals.faults[fault] > 0).map(
    (fault) => markup`<tr><th scope="row">${FAULTS[fault]}</th>${cells(totals.faults[fault])}</tr>`,
  );
  const worst = faultyFiles(summary)
    .slice(0, WORST_DOCUMENTS)
    .map(
      ({ file, lostOrWrong, wrong, missing, right, unknown }) =>
        markup`<tr><th scope="row"><bdi>${file}</bdi></th>${cells(lostOrWrong, wrong, missing, right, unknown)}</tr>`,
    );
  return markup`<p class="lead">Inkcheck held this text against ${count(totals.pages, 'page')} in ${count(totals.files, 'file')}. <b>${headlineOf(summary)}</b></p>
${notesOf(summary).map((note) => markup`<p>${note}</p>`)}
<dl class="totals">${tiles}</dl>
${faults.length > 0 && markup`<h2>What is wrong</h2><table><thead><tr><th>Fault</th>${heads('Pages')}</tr></thead><tbody>${faults}</tbody></table>`}
${worst.length > 0 && markup`<h2>Worst documents</h2><table><thead><tr><th>File</th>${heads('Words lost or wrong', 'Wrong', 'Missing', 'Right', 'Unknown')}</tr></thead><tbody>${worst}</tbody></table>`}`;
}

function cropAround(box: Box): Box {
  const [left, top, right, bottom] = grown(box, CROP_DOWN);
  return [Math.max(0, left - CROP_ACROSS), Math.max(0, top), right + CROP_ACROSS, bottom];
}

async function* numberRows(numbers: readonly WrongNumber[], passwords: readonly string[]): AsyncGenerator<Markup> {
  for (const [file, inFile] of Map.groupBy(numbers, (number) => number.file)) {
    const source = await openUnchanged(file, passwords);
    try {
      for (const { page, box, expected, found } of inFile) {
        const picture = source && box && (await drawCrop(source, page, cropAround(box), [box]));
        const ink = picture
          ? markup`<img src="${picture}" alt="${expected} on the page" style="max-width:100%">`
          : markup`<small>The file has changed, moved or is locked, so it is not shown.</small>`;
        yield markup`<tr><th scope="row"><bdi>${file.name}</bdi>, page ${page}</th><td><mark><bdi>${found}</bdi></mark></td><td><bdi>${expected}</bdi></td><td>${ink}</td></tr>\n`;
      }
    } finally {
      await source?.close();
    }
  }
}

export async function* comparisonReport(
  name: string,
  summary: ComparisonSummary,
  numbers: readonly WrongNumber[],
  passwords: readonly string[],
): AsyncGenerator<string> {
  const title = `How right is the text in ${name}?`;
  yield markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head><body><main><h1>${title}</h1>${overview(summary)}`.markup;
  if (numbers.length > 0) {
    yield markup`<h2>Wrong numbers</h2><p class="note">Examples, from ${count(summary.totals.faults['wrong-numbers'], 'page')} with wrong numbers.</p>
<table style="table-layout:fixed"><thead><tr><th>Where</th><th>The text has</th><th>The page shows</th><th style="width:40%">The ink</th></tr></thead><tbody>`
      .markup;
    for await (const row of numberRows(numbers, passwords)) yield row.markup;
    yield '</tbody></table>';
  }
  yield markup`${list(
    'Files to index again',
    faultyFiles(summary).map(({ file }) => file),
  )}
${documentsLackingText(summary).map(([heading, names]) => list(heading, names) || markup``)}
${list('Text that matches no document', summary.unmatched)}
${list('Text that could not be read', summary.unreadable)}</main></body></html>\n`.markup;
}
