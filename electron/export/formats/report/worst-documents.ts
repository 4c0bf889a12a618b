import { statusBar } from './charts.ts';
import { figure, isolated, type Markup, markup, numberHeads, numberRow } from './markup.ts';
import { type Tally, troubledPages } from './tally.ts';

const MOST_DOCUMENTS = 20;

export function worstDocuments({ documents }: Tally): Markup | false {
  const rows = documents
    .filter(({ statuses }) => troubledPages(statuses) > 0)
    .slice(0, MOST_DOCUMENTS)
    .map(({ file, pages, statuses }, rank) => {
      const name =
        statuses.flagged > 0 ? markup`<a href="#document-${rank}">${isolated(file.name)}</a>` : isolated(file.name);
      const figures = [pages, statuses.wrong, statuses.flagged, statuses.corrected].map(figure);
      return numberRow(name, [statusBar(statuses, pages), ...figures]);
    });
  return (
    rows.length > 0 &&
    markup`<h2>Worst documents</h2><p class="note">By how many of their pages are known to be wrong, are still flagged or had to be corrected.</p>
<table class="worst">${numberHeads('File', ['', 'Pages', 'Known wrong', 'Flagged', 'Corrected'])}<tbody>${rows}</tbody></table>`
  );
}
