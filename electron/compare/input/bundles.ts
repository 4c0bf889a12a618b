// JSON that holds several records, or none, and the files that tools leave beside their text.
import { posix } from 'node:path';
import type { RecordFields } from '../../../shared/comparison.ts';
import { isObject, listAt, valueAt } from './fields.ts';
import { isFromTika, tikaRecords } from './tika.ts';

export const DOCSTORE = 'docstore.json';
const LLAMAINDEX_STORE = /(?:^|\/|__)(?:index|vector|image|graph|property_graph)_store\.json$/;

/** LlamaIndex saves its vectors and its index beside the text. They are known by name, as they can be huge. */
export const isBesideDocstore = (path: string, paths: ReadonlySet<string>): boolean =>
  LLAMAINDEX_STORE.test(path) && paths.has(posix.join(posix.dirname(path), DOCSTORE));

/** The records in a line or a whole file of JSON, which lies at `path` in the folder of texts. */
export function recordsIn(json: unknown, path: string, { textField, fileField }: RecordFields): unknown[] {
  const records = [json].flat();
  const has = (...fields: string[]): boolean => fields.every((field) => valueAt(json, field) !== undefined);
  // Marker's `_meta.json`.
  if (has('table_of_contents', 'page_stats')) return [];
  // Docling's server.
  if (has('chunks', 'documents')) return listAt(json, 'chunks');
  const nodes = valueAt(json, 'docstore/data');
  if (isObject(nodes)) return Object.values(nodes);
  return !textField && !fileField && isFromTika(records[0]) ? tikaRecords(records, path) : records;
}
