// Clears the places outside a page where a file can repeat what its export leaves out.
import {
  type PDFDict,
  type PDFDocument,
  PDFNumber,
  type PDFObject,
  PDFPageLeaf,
  PDFStream,
  PDFString,
} from '@cantoo/pdf-lib';
import { unnameDestinations } from './destinations.ts';
import { dictAt, dictsOf, erase, filterList, isString, keepOnly, key, remove, says } from './objects.ts';
import type { Secrets } from '../../secrets.ts';

/** What a viewer needs of the catalog. The rest is article threads, attachments and programs' private data. */
const CATALOG = `Type Version Extensions Pages PageLabels Names Dests ViewerPreferences PageLayout PageMode Outlines
  OpenAction URI AcroForm StructTreeRoot MarkInfo Lang OutputIntents OCProperties`.split(/\s+/);

/** Any object may have these. They hold whole source files, previews and scripts, which cannot be checked. */
const OPAQUE = ['PieceInfo', 'Metadata', 'AF', 'Alternates', 'OPI', 'AA', 'XFA'];

/** Strings that are code or names of standards, and no text. */
const TECHNICAL = new Set(['DA', 'DS', 'Registry', 'Ordering', 'Lang', 'D', 'Dest', 'Panose'].map(key));
/** Strings that a bookmark, a field, a layer or an action cannot do without. */
const REQUIRED = new Set(['Title', 'T', 'Name', 'URI', 'JS'].map(key));

/** An annotation's flags Hidden and NoView. */
const UNSEEN = 2 | 32;

/** `omitted` gives the numbers of those pages. True if the file had attachments. */
export function withhold(document: PDFDocument, omitted: ReadonlyMap<PDFObject, number>, secrets: Secrets): boolean {
  const { catalog, context } = document;
  const pages = new Set(document.getPages().map(({ node }) => node));
  const hadAttachments = dictsOf(context).some((dict) => dict.has(key('EF')));
  // A page that an editor deleted stays in the file while a bookmark or a tag refers to it.
  erase(context, (object) => object instanceof PDFPageLeaf && !pages.has(object));
  for (const page of pages) {
    remove(page, 'B');
    filterList(page, 'Annots', (annotation) => isSeen(annotation) && !says(annotation, 'Subtype', 'FileAttachment'));
  }
  keepOnly(catalog, ...CATALOG);
  keepOnly(dictAt(catalog, 'Names'), 'Dests');
  const form = dictAt(catalog, 'AcroForm');
  if (dictAt(form, 'DR')) form!.set(key('DR'), context.obj({ Font: dictAt(form, 'DR')!.get(key('Font')) }));
  unnameDestinations(document, omitted, secrets);
  sweep(document, secrets);
  return hadAttachments;
}

function isSeen(annotation: PDFDict): boolean {
  const flags = annotation.lookup(key('F'));
  return !(flags instanceof PDFNumber && flags.asNumber() & UNSEEN);
}

function sweep({ context }: PDFDocument, secrets: Secrets): void {
  const information = context.lookup(context.trailerInfo.Info);
  const dicts = dictsOf(context);
  const lists = new Set(dicts.flatMap(namedByTheFile));
  let replaced = 0;
  for (const dict of dicts.filter((each) => !lists.has(each))) {
    remove(dict, 'EF', ...OPAQUE);
    for (const name of ['RC', 'RV', 'JS']) if (dict.lookup(key(name)) instanceof PDFStream) remove(dict, name);
    for (const name of dict.keys()) {
      const value = dict.lookup(name);
      if (!isString(value) || TECHNICAL.has(name) || !secrets.areIn(value.decodeText())) continue;
      if (REQUIRED.has(name) && dict !== information) dict.set(name, PDFString.of(`Omitted ${++replaced}`));
      else dict.delete(name);
    }
  }
}

/** Dictionaries whose keys are the file's own names, so that a font or a glyph may be called `AF`. */
function namedByTheFile(dict: PDFDict): (PDFDict | undefined)[] {
  const inside = ['Resources', 'AP', 'DR'].flatMap((name) => {
    const holder = dictAt(dict, name);
    return holder?.keys().map((list) => dictAt(holder, list.decodeText())) ?? [];
  });
  return [...inside, dictAt(dict, 'CharProcs'), dictAt(dict, 'Dests')];
}
