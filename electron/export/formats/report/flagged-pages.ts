import { DOUBTFUL_WORD, wordsOfBlock } from '../../../../shared/blocks.ts';
import { DIAGNOSES, isFault } from '../../../../shared/diagnoses.ts';
import { type Box, holdsCentre } from '../../../../shared/geometry.ts';
import { count } from '../../../../shared/wording.ts';
import type { SourceDocument } from '../../../reading/index.ts';
import type { ExportFile, ExportJob, ExportPage } from '../../export-job.ts';
import { cropBox, drawCrop, openUnchanged } from './crops.ts';
import { type Markup, markup, score } from './markup.ts';
import type { Tally } from './tally.ts';

/** These keep the file small enough to mail: a crop is about 20 KB. */
const MAX_CROPS = 300;
const MAX_LISTED = 2000;
/** One bad book must not use up the crops of all the other documents. */
const MIN_CROPS_PER_DOCUMENT = 3;
/** A page of many fonts can have a finding for each, which would fill a sheet. */
const MAX_CAUSES = 3;
const MAX_QUOTED_WORDS = 70;

export async function* flaggedPages(tally: Tally, { passwords, threshold }: ExportJob): AsyncGenerator<Markup> {
  const { flagged } = tally.statuses;
  const documents = tally.documents.filter(({ statuses }) => statuses.flagged > 0);
  const shareOf = (most: number): number =>
    flagged <= most ? most : Math.max(MIN_CROPS_PER_DOCUMENT, Math.floor(most / documents.length));
  if (flagged > MAX_CROPS) yield markup`<p>Only the first pages of the worst documents have a picture.</p>`;
  let [crops, listed] = [0, 0];
  for (const [rank, { file, statuses }] of tally.documents.entries()) {
    if (statuses.flagged === 0 || listed >= MAX_LISTED) continue;
    yield markup`<h3 id="document-${rank}"><bdi>${file.name}</bdi>
<small>${count(statuses.flagged, 'flagged page')}</small></h3>`;
    const source = crops < MAX_CROPS ? await openUnchanged(file, passwords) : undefined;
    if (!source && crops < MAX_CROPS)
      yield markup`<p>The file has changed, moved or is locked, so it is not shown.</p>`;
    try {
      let shown = 0;
      for (const page of flaggedOf(file, shareOf(MAX_LISTED))) {
        const withCrop = source && shown++ < shareOf(MAX_CROPS) && crops++ < MAX_CROPS;
        yield await card(page, threshold, withCrop ? source : undefined);
        listed++;
      }
    } finally {
      await source?.close();
    }
  }
  if (flagged > listed) {
    yield markup`<p>Not listed here: ${count(flagged - listed, 'flagged page')}. The CSV export lists every page.</p>`;
  }
}

const flaggedOf = (file: ExportFile, most: number): Iterable<ExportPage> =>
  Iterator.from(file.pages())
    .filter(({ status, review }) => status === 'flagged' && !review)
    .take(most);

async function card(page: ExportPage, threshold: number, source: SourceDocument | undefined): Promise<Markup> {
  const gravestFirst = page.diagnoses.toSorted((a, b) => a.confidence - b.confidence);
  const regions = gravestFirst[0]?.regions ?? [];
  const crop = cropBox(page, regions);
  // An unreadable page may have passed a limit, and nothing here could stop its rendering.
  const drawable = source && !page.omitted && !page.diagnoses.some(({ code }) => code === 'unreadable');
  const picture = drawable && (await drawCrop(source, page.page, crop, regions));
  const faults = gravestFirst.filter(({ code, confidence }) => isFault(code) || confidence < threshold);
  const causes = faults
    .slice(0, MAX_CAUSES)
    .map(({ code, message }) => markup`<li><b>${DIAGNOSES[code].title}.</b> ${message}</li>`);
  if (faults.length > MAX_CAUSES)
    causes.push(markup`<li class="note">And ${count(faults.length - MAX_CAUSES, 'lesser finding')}.</li>`);
  if (page.confidence >= threshold)
    causes.unshift(
      markup`<li><b>Back in the queue.</b> It has changed since its review, or pages of its kind failed a spot check.</li>`,
    );
  return markup`<article><div><h4>Page ${page.page} <small>confidence ${score(page.confidence)}</small></h4>
<ul>${causes}</ul>${picture && quote(page, crop)}</div>
${picture && markup`<img src="${picture}" alt="The doubtful part of page ${page.page}">`}</article>\n`;
}

function quote({ blocks }: ExportPage, crop: Box): Markup | undefined {
  const words = blocks.flatMap(wordsOfBlock).filter(({ box }) => holdsCentre(crop, box));
  if (words.length === 0) return undefined;
  const shown = words.slice(0, MAX_QUOTED_WORDS).map(({ text, before = ' ', confidence = 1 }) => {
    return confidence < DOUBTFUL_WORD ? markup`${before}<mark>${text}</mark>` : before + text;
  });
  const more = words.length > shown.length && ' …';
  return markup`<small>Read as</small><blockquote dir="auto">${shown}${more}</blockquote>`;
}
