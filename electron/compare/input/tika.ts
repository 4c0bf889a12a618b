// Tika's JSON: the metadata of a file and then of each file inside it, with the text as one of the fields.
import { Parser } from 'htmlparser2';
import { posix } from 'node:path';
import { firstText, isObject } from './fields.ts';

// Tika 4 renamed its fields.
const TIKA_FIELD = /^(?:X-TIKA|tk):/;
const CONTENT = ['X-TIKA:content', 'tk:content'];
const NAME = ['resourceName', 'X-TIKA:resourceName', 'tk:resource-name'];
const INNER_PATH = ['X-TIKA:embedded_resource_path', 'tk:embedded-resource-path'];

const INLINE = new Set(['a', 'b', 'i', 'u', 'span']);

export const isFromTika = (record: unknown): boolean =>
  isObject(record) && Object.keys(record).some((field) => TIKA_FIELD.test(field));

/** The content is XHTML unless text was asked for. Its head repeats the metadata, which no page shows. */
function plainText(content: string): string {
  if (!/^\s*(?:<\?xml[^>]*>\s*)?<html[\s>]/.test(content)) return content;
  let [text, inBody] = ['', false];
  new Parser(
    {
      onopentagname: (name) => void (inBody ||= name === 'body'),
      ontext: (part) => void (inBody && (text += part)),
      onclosetag: (name) => void (INLINE.has(name) || (text += name === 'td' ? '\t' : '\n')),
    },
    { recognizeSelfClosing: true },
  ).end(content);
  return text;
}

/** Tika names no folder, and its server no file unless it was told one. The JSON file's own path stands in. */
export function tikaRecords(records: readonly unknown[], jsonPath: string): { file: string; text: string }[] {
  let outer = jsonPath.replace(/\.\w+$/, '');
  return records.flatMap((record) => {
    const text = plainText(firstText(record, CONTENT)?.[1] ?? '');
    const inner = firstText(record, INNER_PATH)?.[1];
    if (inner !== undefined) return /\S/.test(text) ? [{ file: `${outer}!${inner}`, text }] : [];
    const name = firstText(record, NAME)?.[1];
    if (name !== undefined) outer = posix.join(posix.dirname(jsonPath), name);
    return [{ file: outer, text }];
  });
}
