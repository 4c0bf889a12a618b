// JSON records of pages and chunks, in the shapes that loaders write.
import type { RecordFields } from '../../../shared/comparison.ts';
import { InkcheckError } from '../../../shared/errors.ts';
import { firstText, listAt, valueAt } from './fields.ts';

/** A page, a chunk or a whole document. */
export interface Piece {
  text: string;
  /** Where it claims to start, from 1. Only a hint: loaders count pages in different ways. */
  page?: number;
  /** Only a chunk that lists its pages has one. */
  lastPage?: number;
  /** Headings and captions that a chunk keeps apart from its text. */
  headings?: string[];
}

// Inkcheck, LlamaIndex and Unstructured say `text`. LangChain says `page_content`, or `pageContent` in JavaScript.
const TEXT_FIELDS = ['text', 'page_content', 'pageContent', 'text_resource.text'];
const FILE_FIELDS = [
  'file',
  'metadata.file_path',
  'metadata.source',
  'metadata.file_name',
  'metadata.filename',
  'meta.origin.filename',
  'metadata.dl_meta.origin.filename',
  'filename',
];
/** The folder that goes with a file's field. */
const FOLDER_FIELDS: Record<string, string> = { file: 'root', 'metadata.filename': 'metadata.file_directory' };
/** With the number that each gives the first page. */
const PAGE_FIELDS = {
  page: 1,
  'metadata.page_number': 1,
  'metadata.loc.pageNumber': 1,
  'metadata.page': 0,
  'metadata.page_label': 1,
};
/** Inkcheck's chunks, and those of Docling's server. */
const PAGE_LISTS = ['pages', 'page_numbers'];
/** Where a chunk of Docling's has its metadata: by itself, and in LangChain. */
const DOCLING_META = ['meta', 'metadata.dl_meta'];
/** LangChain's `dumpd` and LlamaIndex's document store wrap the record. */
const WRAPPERS = ['kwargs', '__data__'];

function pageOf(record: unknown, field: string | undefined): number | undefined {
  for (const [name, first] of Object.entries(field ? { [field]: 1 } : PAGE_FIELDS)) {
    const value = String(valueAt(record, name));
    if (/^\d+$/.test(value)) return Number(value) + 1 - first;
  }
  return undefined;
}

function listedPages(record: unknown): number[] {
  const items = DOCLING_META.flatMap((meta) => listAt(record, `${meta}.doc_items`));
  return [
    ...PAGE_LISTS.flatMap((field) => listAt(record, field)),
    ...items.flatMap((item) => listAt(item, 'prov')).map((place) => valueAt(place, 'page_no')),
  ]
    .filter((page): page is number => Number.isInteger(page))
    .sort((a, b) => a - b);
}

function headingsOf(record: unknown): string[] {
  const fields = DOCLING_META.flatMap((meta) => [`${meta}.headings`, `${meta}.captions`]);
  // Docling's server has no such metadata. Inkcheck's `headings` are already in a chunk's text.
  if (valueAt(record, 'page_numbers')) fields.push('headings');
  return fields.flatMap((field) => listAt(record, field)).filter((heading) => typeof heading === 'string');
}

/** Nothing for a line of a delta that deletes. */
export function pieceOf(
  line: unknown,
  { textField, fileField, pageField }: RecordFields,
): { name: string; piece: Piece } | undefined {
  const record = (textField ? undefined : WRAPPERS.map((name) => valueAt(line, name)).find(Boolean)) ?? line;
  if (valueAt(record, 'op') === 'delete') return undefined;
  const text = firstText(record, textField ? [textField] : TEXT_FIELDS);
  if (!text)
    throw new InkcheckError(`has no text${textField ? ` in ${textField}` : ''}. Name its field with --text-field.`);
  const file = firstText(record, fileField ? [fileField] : FILE_FIELDS);
  if (!file)
    throw new InkcheckError(`names no file${fileField ? ` in ${fileField}` : ''}. Name its field with --file-field.`);
  const folder = Object.hasOwn(FOLDER_FIELDS, file[0]) ? firstText(record, [FOLDER_FIELDS[file[0]]!])?.[1] : undefined;
  const pages = pageField ? [] : listedPages(record);
  return {
    name: folder ? `${folder}/${file[1]}` : file[1],
    piece: {
      text: text[1],
      page: pageOf(record, pageField) ?? pages[0],
      lastPage: pages.at(-1),
      headings: headingsOf(record),
    },
  };
}
