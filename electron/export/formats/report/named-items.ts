// What the first page only counts.
import { fileLabel } from '../../../../shared/audit.ts';
import { FATE_NAMES, FATES } from '../../../../shared/file-fates.ts';
import { count } from '../../../../shared/wording.ts';
import type { Statement } from '../../../store/statement.ts';
import { decisionsTable, MOST_PEOPLE, peopleOf } from './decisions-table.ts';
import { scopeOf } from './first-page.ts';
import { day, figure, isolated, type Markup, markup } from './markup.ts';
import type { NamedPage, Tally } from './tally.ts';

export function namedItems(statement: Statement, { named }: Tally): Markup {
  const { decisions } = statement.overview;
  const decided = (wanted: string): NamedPage[] => named.filter(({ review }) => review?.decision === wanted);
  return markup`${pageList('Pages known to be wrong', 'Note', decided('wrong'))}
${pageList('Excluded pages', 'Reason', decided('excluded'))}
${pageList(
  'Pages left out until they are decided again',
  'Why',
  named.filter(({ review }) => !review),
)}
${fileLists(statement)}
${peopleOf(decisions).length > MOST_PEOPLE && markup`<h2>Decisions by person</h2>${decisionsTable(decisions)}`}
${scopeOf(statement).map(({ name, value, isCut }) => isCut && markup`<h2>${name}</h2><p>${isolated(value)}</p>`)}`;
}

/** Such as `1–3, 7`. */
function ranges(pages: readonly number[]): string {
  const runs: number[][] = [];
  for (const page of pages) {
    if (runs.at(-1)?.at(-1) === page - 1) runs.at(-1)![1] = page;
    else runs.push([page]);
  }
  return runs.map((run) => run.join('–')).join(', ');
}

function cellsOf({ name, review }: NamedPage): [file: Markup, decided: Markup | false, note: Markup] {
  if (!review) return [isolated(name), false, markup`It was excluded, and has changed since.`];
  return [
    isolated(name),
    markup`${review.by ? markup`${isolated(review.by)}, ` : ''}<time>${day(review.at)}</time>${review.bulk && ', in bulk'}`,
    isolated(review.note ?? 'None given.'),
  ];
}

/** Pages of one file that were decided alike share a row. */
function pageList(title: string, noteHead: string, pages: readonly NamedPage[]): Markup | false {
  const rows = [...Map.groupBy(pages, (page) => JSON.stringify(cellsOf(page))).values()].map((alike) => {
    const [file, decided, note] = cellsOf(alike[0]!);
    return markup`<tr><th scope="row">${file}</th><td>${ranges(alike.map(({ page }) => page))}</td><td>${decided}</td><td>${note}</td></tr>`;
  });
  return (
    rows.length > 0 &&
    markup`<h2>${title} <small>${count(pages.length, 'page')}</small></h2><table class="named">
<thead><tr><th>File</th><th>Pages</th><th>Decided</th><th>${noteHead}</th></tr></thead><tbody>${rows}</tbody></table>`
  );
}

function fileLists({ filesOfNote, overview: { fates }, roots }: Statement): Markup[] {
  const gravestFirst = [
    ...FATES.filter((fate) => !['read', 'copy', 'opened'].includes(fate)),
    'opened',
    'copy',
  ] as const;
  return gravestFirst
    .filter((fate) => fates[fate] > 0)
    .map((fate) => {
      const files = filesOfNote.filter((file) => file.fate === fate);
      const items = files.map(
        (file) =>
          markup`<li>${isolated(fileLabel(file, roots.length > 1))} <span class="note">${file.cause}</span></li>`,
      );
      const unnamed = fates[fate] - files.length;
      return markup`<h2>${FATE_NAMES[fate]} <small>${count(fates[fate], 'file')}</small></h2><ul>${items}</ul>
${unnamed > 0 && markup`<p>Not named here: ${figure(unnamed)}.</p>`}`;
    });
}
