import { kindOf } from '../../../../shared/file-types.ts';
import type { SourceDocument } from '../../model/source-document.ts';
import { readSource } from '../read-source.ts';
import { concealedIn } from './concealed.ts';
import type { Manager } from './core/internals.ts';
import { parseDocument } from './core/parse-document.ts';
import { attachmentsOf, dateOf, labelOf, titleOf } from './document-facts.ts';
import type { Display } from './display.ts';
import { gatherPage } from './gather-page.ts';
import { frameOf } from './page-frame.ts';
import { PictureMemory } from './picture-memory.ts';
import { type PageView, viewPage } from './view-page.ts';

/** Throws an `UnopenableError` that names the cause. */
export async function openPdf(source: string | Uint8Array, passwords: readonly string[] = []): Promise<SourceDocument> {
  const bytes = await readSource(source);
  const { manager, password } = await parseDocument(bytes, passwords);
  const standIn = standInCause(manager);
  const pictures = new PictureMemory();
  let opening: Promise<Display> | undefined;
  const display = (): Promise<Display> =>
    (opening ??= import('./display.ts').then(({ openDisplay }) => openDisplay(bytes, password)));
  const view = async (page: number): Promise<PageView> =>
    viewPage(await manager.getPage(page - 1), page, display, pictures);

  return {
    pageCount: manager.pdfDocument.numPages,
    async gather(page) {
      const content = gatherPage(await manager.getPage(page - 1), page, await view(page));
      content.label = labelOf(manager, page);
      content.date = dateOf(manager);
      if (page === 1) {
        content.attachments = [...attachmentsOf(manager), ...(content.attachments ?? [])];
        content.title = titleOf(manager);
      }
      if (standIn) content.failures.push(standIn);
      return content;
    },
    concealed: async (page) => concealedIn(await view(page)),
    async pageSize(page) {
      const { width, height } = frameOf(await manager.getPage(page - 1));
      return { width, height };
    },
    render: async (page, request) => (await display()).render(page, request),
    async close() {
      manager.terminate();
      await opening?.then(
        (opened) => opened.close(),
        () => undefined,
      );
    },
  };
}

/** Some files keep their content elsewhere, and their pages only ask for another viewer. */
function standInCause(manager: Manager): string | undefined {
  const { catalog, formInfo } = manager.pdfDocument;
  const files = catalog.collection ? attachmentsOf(manager) : undefined;
  if (files && (files.length === 0 || files.some((name) => !['pdf', 'container'].includes(kindOf(name))))) {
    return 'The file is a PDF portfolio, and this is only its cover. Some of the files inside it are not PDFs: see whether they were read';
  }
  if (formInfo.hasXfa && (catalog.needsRendering || !formInfo.hasFields)) {
    return 'The file is an XFA form, and this page may only stand in for it. Print it to PDF from Adobe Reader and audit that';
  }
  return undefined;
}
