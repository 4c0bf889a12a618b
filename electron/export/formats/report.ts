import type { FileFormat } from '../export-job.ts';
import { confidenceChart, faultChart } from './report/charts.ts';
import { firstPage, titleOf } from './report/first-page.ts';
import { flaggedPages } from './report/flagged-pages.ts';
import { markup } from './report/markup.ts';
import { namedItems } from './report/named-items.ts';
import { STYLE } from './report/style.ts';
import { tallyOf } from './report/tally.ts';
import { worstDocuments } from './report/worst-documents.ts';

/** The file runs no script and asks the network for nothing. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

export const report: FileFormat = async function* (job) {
  const [statement, tally] = [job.statement(), tallyOf(job.files)];
  yield markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(statement)}</title><style>${STYLE}</style></head><body>
${firstPage(statement)}<main>
${namedItems(statement, tally)}
${worstDocuments(tally)}
<h2>Faults that Inkcheck found</h2>${faultChart(tally)}
<section class="whole"><h2>Confidence</h2><p class="note">Pages by how likely Inkcheck’s text is to be what the page shows.</p>
${confidenceChart(tally, job.threshold)}</section>
${tally.statuses.flagged > 0 && markup`<h2>Flagged pages that nobody has reviewed</h2>`}`.markup;
  for await (const part of flaggedPages(tally, job)) yield part.markup;
  yield '</main></body></html>\n';
};
