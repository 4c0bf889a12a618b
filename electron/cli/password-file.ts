import { readFile } from 'node:fs/promises';
import { causeOf, InkcheckError } from '../../shared/errors.ts';

/** Each line as it stands, and then without the spaces and accent forms that an editor may have added. */
export async function readPasswords(path: string | undefined): Promise<string[]> {
  if (path === undefined) return [];
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new InkcheckError(`The password file ${path} cannot be read: ${causeOf(error)}.`);
  });
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.includes('\uFFFD') || text.includes('\0')) {
    throw new InkcheckError(`The password file ${path} is not in UTF-8. Save it again with that encoding.`);
  }
  const lines = text.split(/\r\n?|\n/);
  const passwords = [...new Set([...lines, ...lines.map((line) => line.trim().normalize('NFC'))])].filter(Boolean);
  if (passwords.length === 0)
    throw new InkcheckError(`The password file ${path} is empty. Put one password on each line.`);
  return passwords;
}
