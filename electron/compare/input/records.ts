// JSON records of pages and chunks, in the shapes that loaders write.
import type { RecordFields } from '../../../shared/comparison.ts';
import { InkcheckError } from '../../../shared/errors.ts';

/** A page, a chunk or a whole document. */
export interface Piece {
  text: string;
  /** Where it claims to start, from 1. Only a hint: loaders count pages in different ways. */
  page?: number;
  lastPage?: number;
}

// Inkcheck, LlamaIndex and Unstructured say `text`. LangChain says `page_content`, or `pageContent` in JavaScript.
const TEXT_FIELDS = ['text', 'page_content', 'pageContent', 'text_resource.text'];
const FILE_FIELDS = ['file', 'metadata.file_path', 'metadata.source', 'metadata.file_name', 'metadata.filename'];
/** The folder that goes with a file's field. */
const FOLDER_FIELDS: Record<string, string> = { file: 'root', 'metadata.filename': 'metadata.file_directory' };
/** With the number that each gives the first page. */
const PAGE_FIELDS = {
  page: 1,
  'pages.0': 1,
  'metadata.page_number': 1,
  'metadata.loc.pageNumber': 1,
  'metadata.page': 0,
  'metadata.page_label': 1,
};
/** LangChain's `dumpd` and LlamaIndex's document store wrap the record. */
const WRAPPERS = ['kwargs', '__data__'];

function valueAt(record: unknown, path: string): unknown {
  const field = (holder: unknown, name: string): unknown =>
    typeof holder === 'object' && holder !== null && Object.hasOwn(holder, name)
      ? Reflect.get(holder, name)
      : undefined;
  return field(record, path) ?? path.split('.').reduce(field, record);
}

function firstText(record: unknown, fields: readonly string[]): [field: string, value: string] | undefined {
  for (const field of fields) {
    const value = valueAt(record, field);
    if (typeof value === 'string') return [field, value];
  }
  return undefined;
}

function pageOf(record: unknown, field: string | undefined): number | undefined {
  for (const [name, first] of Object.entries(field ? { [field]: 1 } : PAGE_FIELDS)) {
    const value = String(valueAt(record, name));
    if (/^\d+$/.test(value)) return Number(value) + 1 - first;
  }
  return undefined;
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
  const pages = pageField ? undefined : valueAt(record, 'pages');
  const last: unknown = Array.isArray(pages) ? pages.at(-1) : undefined;
  const lastPage = Number.isInteger(last) ? (last as number) : undefined;
  return {
    name: folder ? `${folder}/${file[1]}` : file[1],
    piece: { text: text[1], page: pageOf(record, pageField), lastPage },
  };
}
