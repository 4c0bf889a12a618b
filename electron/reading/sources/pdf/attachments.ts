// The files that a PDF carries: those of the document, which are a portfolio's too, and those pinned to a page.
import type { Container, Entry } from '../../model/container.ts';
import { UnopenableError } from '../../model/source-document.ts';
import { core, type Dict, isDict, type Manager, nameOf, type Stream } from './core/internals.ts';
import { parseDocument } from './core/parse-document.ts';

const PLATFORM_KEYS = ['UF', 'F', 'Unix', 'Mac', 'DOS'];
/** An annotation's flag. */
const HIDDEN = 2;

export async function openAttachments(bytes: Uint8Array, passwords: readonly string[]): Promise<Container> {
  const { manager } = await parseDocument(bytes, passwords);
  const found = new Map<unknown, Entry>();
  let failure: string | undefined;
  const add = async (specifications: () => Dict[] | Promise<Dict[]>): Promise<void> => {
    try {
      // One file may be both in the list and on a page.
      for (const one of await specifications()) found.set(streamOf(one)?.dict.objId ?? one, entryOf(one, manager));
    } catch {
      failure = 'may lack files: its list of attachments is damaged. Look for another copy.';
    }
  };
  await add(() => embeddedFiles(manager));
  for (let index = 0; index < manager.pdfDocument.numPages; index++) await add(() => pinnedFiles(manager, index));
  manager.terminate();
  return { entries: [...found.values()], failure };
}

/** Not pdf.js's own list, which keeps only one of two files that share a key. */
function embeddedFiles({ pdfDocument: { xref } }: Manager): Dict[] {
  const at = (dict: unknown, key: string): unknown => (isDict(dict) ? dict.get(key) : undefined);
  const dictsAt = (dict: unknown, key: string): Dict[] =>
    [at(dict, key)]
      .flat()
      .map((item) => xref.fetchIfRef(item))
      .filter(isDict);
  const nodes = new Set([at(at(xref.getCatalogObj(), 'Names'), 'EmbeddedFiles')]);
  for (const node of nodes) for (const kid of dictsAt(node, 'Kids')) nodes.add(kid);
  return [...nodes].flatMap((node) => dictsAt(node, 'Names'));
}

async function pinnedFiles(manager: Manager, index: number): Promise<Dict[]> {
  // A page that does not load is flagged for that.
  const page = await manager.getPage(index).catch(() => undefined);
  return (page?.annotations ?? [])
    .map((ref) => page!.xref.fetchIfRef(ref))
    .filter(isDict)
    .filter((annotation) => nameOf(annotation.get('Subtype')) === 'FileAttachment')
    .filter((annotation) => !(Number(annotation.get('F')) & HIDDEN))
    .map((annotation) => annotation.get('FS'))
    .filter(isDict);
}

const firstOf = (dict: unknown): unknown =>
  isDict(dict) ? PLATFORM_KEYS.map((key) => dict.get(key)).find(Boolean) : undefined;

function streamOf(specification: Dict): Stream | undefined {
  const stream = firstOf(specification.get('EF')) as Stream | undefined;
  return stream?.dict ? stream : undefined;
}

function entryOf(specification: Dict, { pdfDocument: { xref } }: Manager): Entry {
  const name = firstOf(specification);
  return {
    name: typeof name === 'string' ? core.stringToPDFString(name) : '',
    mediaType: nameOf(streamOf(specification)?.dict.get('Subtype')) ?? '',
    async read() {
      const stream = streamOf(specification);
      if (!stream) throw new UnopenableError('empty', 'is only named in its PDF. Fetch the file that it points to.');
      if (xref.encrypt?.encryptionKey === null) {
        throw new UnopenableError('damaged', 'is locked apart from its PDF. Save it from a viewer, and audit that.');
      }
      stream.reset();
      return new Uint8Array(stream.getBytes());
    },
  };
}
