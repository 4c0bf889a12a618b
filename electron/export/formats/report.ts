import { fileLabel } from '../../../shared/audit.ts';
import { type Status, STATUSES } from '../../../shared/page.ts';
import { REPAIR_WORDS, REPAIR_KINDS } from '../../../shared/repairs.ts';
import { count } from '../../../shared/wording.ts';
import type { ExportJob, FileFormat } from '../export-job.ts';
import { confidenceChart, faultChart, statusBar } from './report/charts.ts';
import { flaggedPages } from './report/flagged-pages.ts';
import { figure, type Markup, markup, score } from './report/markup.ts';
import { STYLE } from './report/style.ts';
import { type Tally, tallyOf } from './report/tally.ts';

const WORST_DOCUMENTS = 20;

/** The file runs no script and asks the network for nothing. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const MEANINGS: Record<Exclude<Status, 'repaired'>, string> = {
  clean: 'The file’s own text matched the page.',
  flagged: 'A person should look.',
  accepted: 'A person agreed.',
  corrected: 'A person mended it.',
  excluded: 'A person left it out.',
  wrong: 'A person found it wrong.',
};

export const report: FileFormat = async function* (job) {
  const tally = tallyOf(job.files);
  const roots = [...new Set([...job.files, ...job.unread].map(({ root }) => root))];
  const title = roots.length > 0 ? `Text audit of ${roots.join(', ')}` : 'Text audit';
  yield markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head><body>
<header><h1>${title}</h1>${totals(tally, job)}</header><main>
<h2>What was wrong</h2>${faultChart(tally)}
<h2>Confidence</h2><p class="note">Pages by how likely their text is to be what the page shows.</p>
${confidenceChart(tally, job.threshold)}
${worstDocuments(tally)}
${unreadFiles(job, roots.length > 1)}
${filesOutOfDate(job)}
${tally.statuses.flagged > 0 && markup`<h2>Flagged pages</h2>`}`.markup;
  for await (const part of flaggedPages(tally, job)) yield part.markup;
  yield '</main></body></html>\n';
};

function totals({ pages, statuses, repaired, documents }: Tally, { unread, options }: ExportJob): Markup {
  const verdict =
    statuses.flagged === 0
      ? 'No page is flagged.'
      : `${count(statuses.flagged, 'page needs', 'pages need')} a person to look.`;
  const meaningOf = (status: Status): string =>
    status === 'repaired'
      ? `${REPAIR_KINDS.map((kind) => `${figure(repaired[kind])} ${REPAIR_WORDS[kind].replace(/^words/, 'with words')}`).join(', ')}.`
      : MEANINGS[status];
  const tiles = STATUSES.filter((status, index) => index < 3 || statuses[status] > 0).map(
    (status) => markup`<div><dt><i class="${status}"></i>${status}</dt>
<dd><b>${figure(statuses[status])}</b><small>${meaningOf(status)}</small></dd></div>`,
  );
  return markup`<p class="lead">Inkcheck compared the text of ${count(pages, 'page')} in ${count(documents.length, 'file')}
with what the pages show. <b>${verdict}</b>
${unread.length > 0 && markup`<a href="#unread">${count(unread.length, 'file')} could not be read.</a>`}
${options.partial && 'The audit may not have finished, so pages may be missing.'}</p>
${statusBar(statuses, pages)}<dl class="totals">${tiles}</dl>`;
}

function worstDocuments({ documents }: Tally): Markup | false {
  const worst = documents
    .filter(({ statuses, repaired }) => statuses.flagged + repaired.mended > 0)
    .slice(0, WORST_DOCUMENTS);
  const rows = worst.map(({ file, pages, statuses, repaired, lowest }, rank) => {
    const name = markup`<bdi>${file.name}</bdi>`;
    const figures = [...[pages, repaired.mended, repaired.tidied, statuses.flagged].map(figure), score(lowest)];
    return markup`<tr><th scope="row">${statuses.flagged > 0 ? markup`<a href="#document-${rank}">${name}</a>` : name}</th>
<td class="chart">${statusBar(statuses, pages)}</td>${figures.map((text) => markup`<td class="number">${text}</td>`)}</tr>`;
  });
  const heads = ['Pages', 'Mended', 'Tidied', 'Flagged', 'Lowest'].map(
    (text) => markup`<th class="number">${text}</th>`,
  );
  return (
    rows.length > 0 &&
    markup`<h2>Worst documents</h2><table><thead><tr><th>File</th><th>By status</th>${heads}</tr></thead>
<tbody>${rows}</tbody></table>`
  );
}

function filesOutOfDate({ files }: ExportJob): Markup | false {
  const stale = files.filter(({ outOfDate }) => outOfDate);
  const items = stale.map(({ name, outOfDate }) => markup`<li><b><bdi>${name}</bdi></b> ${outOfDate}</li>`);
  return (
    items.length > 0 &&
    markup`<h2>Files that are out of date</h2><p class="note">The figures are for their last good text.</p><ul>${items}</ul>`
  );
}

function unreadFiles({ unread }: ExportJob, severalRoots: boolean): Markup | false {
  const items = unread.map((file) => markup`<li><b><bdi>${fileLabel(file, severalRoots)}</bdi></b> ${file.cause}</li>`);
  return items.length > 0 && markup`<h2 id="unread">Files that could not be read</h2><ul>${items}</ul>`;
}
