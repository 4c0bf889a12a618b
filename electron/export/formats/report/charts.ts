import { DIAGNOSES } from '../../../../shared/diagnoses.ts';
import { STATUSES } from '../../../../shared/page.ts';
import { STATUS_WORDS } from '../../../../shared/status-words.ts';
import { count } from '../../../../shared/wording.ts';
import { figure, type Markup, markup, score } from './markup.ts';
import { BINS, type StatusCounts, pageTotal, type Tally } from './tally.ts';

const share = (part: number, whole: number): string => `${((100 * part) / Math.max(1, whole)).toFixed(2)}%`;

/** Its length is its share of `whole`. */
export function statusBar(counts: StatusCounts, whole: number, along: 'width' | 'height' = 'width'): Markup {
  const present = STATUSES.filter((status) => counts[status] > 0);
  const label =
    present.map((status) => `${figure(counts[status])} ${STATUS_WORDS[status].name.toLowerCase()}`).join(', ') ||
    'no pages';
  const parts = present.map((status) => markup`<i class="${status}" style="flex-grow:${counts[status]}"></i>`);
  const length = `${along}:${share(pageTotal(counts), whole)}`;
  return markup`<span class="bar" role="img" aria-label="${label}" title="${label}" style="${length}">${parts}</span>`;
}

export function faultChart({ faults }: Tally): Markup {
  if (faults.size === 0) return markup`<p>No fault was found.</p>`;
  const ranked = [...faults].sort(([, a], [, b]) => pageTotal(b) - pageTotal(a));
  const rows = ranked.map(
    ([code, counts]) => markup`<tr>
<th scope="row">${DIAGNOSES[code].title}<small>${DIAGNOSES[code].explanation}</small></th>
<td class="chart">${statusBar(counts, pageTotal(ranked[0]![1]))}</td>
<td class="number">${figure(pageTotal(counts))}</td><td class="number">${figure(counts.flagged)}</td></tr>`,
  );
  return markup`<table><thead><tr><th>Fault</th><th>By status</th>
<th class="number">Pages</th><th class="number">Flagged</th></tr></thead><tbody>${rows}</tbody></table>`;
}

export function confidenceChart({ histogram }: Tally, threshold: number): Markup {
  const tallest = Math.max(...histogram.map(pageTotal));
  const columns = histogram.map((counts, bin) => {
    const pages = pageTotal(counts);
    const title = `${score(bin / BINS)} to ${score((bin + 1) / BINS)}: ${count(pages, 'page')}`;
    const column = markup`<small>${figure(pages)}</small>${statusBar(counts, tallest, 'height')}`;
    return markup`<div title="${title}">${pages > 0 && column}</div>`;
  });
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((tick) => markup`<span>${score(tick)}</span>`);
  return markup`<div class="histogram">${columns}
<span class="threshold" style="width:${share(threshold, 1)}">flagged below ${score(threshold)}</span></div>
<div class="axis">${ticks}</div>`;
}
