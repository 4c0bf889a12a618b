import { linesWithoutControls } from '../../../../shared/control-characters.ts';
import { escapeHtml } from '../../../../shared/html.ts';

export interface Markup {
  readonly markup: string;
}

type Insert = string | number | Markup | false | undefined | readonly Insert[];

/** A template in which every string is escaped, so that a document's text cannot become markup by oversight. */
export const markup = (parts: TemplateStringsArray, ...inserts: Insert[]): Markup => ({
  markup: parts.reduce((all, part, index) => all + printed(inserts[index - 1]) + part),
});

function printed(insert: Insert): string {
  if (insert === false || insert === undefined) return '';
  if (typeof insert !== 'object') return escapeHtml(linesWithoutControls(String(insert)));
  return 'markup' in insert ? insert.markup : insert.map(printed).join('');
}

/** A name or a note, which may run from right to left. */
export const isolated = (text: string): Markup => markup`<bdi>${text}</bdi>`;

/** The first cell of a row names it, and the others hold numbers. */
export const numberRow = (name: Insert, cells: readonly Insert[]): Markup =>
  markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td class="number">${cell}</td>`)}</tr>`;

export const numberHeads = (name: string, heads: readonly string[]): Markup =>
  markup`<thead><tr><th>${name}</th>${heads.map((head) => markup`<th class="number">${head}</th>`)}</tr></thead>`;

/** Dates are in UTC, so that the report is the same wherever it is made. */
export const day = (time: string): string => time.slice(0, 10);

export const figure = (amount: number): string => amount.toLocaleString('en');

/** Rounded down, so that a flagged page never shows the threshold itself. */
export const score = (confidence: number): string => (Math.floor(confidence * 100 + 1e-9) / 100).toFixed(2);
