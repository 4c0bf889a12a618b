import type { PDFObject } from '@cantoo/pdf-lib';
import { setImmediate } from 'node:timers/promises';
import type { SourceDocument } from '../../../reading/index.ts';
import type { ExportFile, ExportPage } from '../../export-job.ts';
import { dropConformance } from './conformance.ts';
import { damaged, type Loaded, save } from './load-save.ts';
import { remove } from './objects.ts';
import { annotationsOf, pruneAnnotations } from './prune-annotations.ts';
import { pruneTags } from './prune-tags.ts';
import { empty, PageRewriter } from './rewrite-page.ts';
import { Secrets, textOf } from '../../secrets.ts';
import { removeSignatures } from './signatures.ts';
import { withhold } from './withhold.ts';

export interface Rewritten {
  bytes: Uint8Array;
  /** The pages whose fonts or strings were changed. */
  muted: Pick<ExportPage, 'page' | 'width' | 'height' | 'diagnoses'>[];
  /** What the source had and this has not, such as `its attachments`. */
  lost: string[];
}

/** Gives each page its cleaned text, or empties it. Those in `asPictures` are drawn afresh from `source`. */
export async function rewrite(
  loaded: Loaded,
  file: ExportFile,
  source: SourceDocument,
  asPictures: ReadonlySet<number>,
  dropsAttachments = false,
): Promise<Rewritten> {
  const { document } = loaded;
  const leaves = document.getPages().map(({ node }) => node);
  if (leaves.length !== source.pageCount) throw damaged('its list of pages is broken');
  // A page that has not been read is no part of the export either.
  const omitted = new Map(leaves.map((leaf, index) => [leaf, index + 1]));
  for (const page of file.pages()) if (!page.omitted) omitted.delete(leaves[page.page - 1]!);
  const annotations = annotationsOf(document);
  const signed = removeSignatures(document);
  const standards = dropConformance(document);
  for (const leaf of omitted.keys()) empty(leaf);

  const secrets = new Secrets();
  const rewriter = new PageRewriter(document.context, source, secrets, omitted.size > 0);
  const untouched = new Set<PDFObject>();
  const muted: Rewritten['muted'] = [];
  for (const page of file.pages()) {
    // A turn of the event loop frees the last page's pixels, and lets a cancellation in.
    await setImmediate();
    const { page: number, width, height, diagnoses } = page;
    const leaf = leaves[number - 1]!;
    secrets.release(textOf(page.blocks));
    if (page.omitted) {
      secrets.withhold([textOf(page.omittedBlocks ?? []), ...diagnoses.map(({ hiddenText }) => hiddenText)].join('\n'));
      continue;
    }
    const outcome = await rewriter.rewrite(leaf, page, asPictures.has(number));
    if (outcome === 'untouched') untouched.add(leaf);
    if (outcome === 'muted') muted.push({ page: number, width, height, diagnoses });
  }
  rewriter.finish();

  // Each page now has resources of its own.
  for (const leaf of leaves) leaf.ascend((node) => node !== leaf && remove(node, 'Resources'));
  const withholds = dropsAttachments || omitted.size > 0 || rewriter.hasCovered || secrets.exist;
  const hadAttachments = withholds && withhold(document, omitted, secrets);
  pruneAnnotations(document, annotations);
  pruneTags(document, untouched);
  const lost = [
    ...(signed ? ['its digital signature'] : []),
    ...standards.map((standard) => `its ${standard} claim`),
    ...(hadAttachments ? ['its attachments'] : []),
  ];
  return { bytes: await save(loaded), muted, lost };
}
