import { readFile } from 'node:fs/promises';
import { packagePath } from '../system/paths.ts';

const TYPES = new Map([
  ['index.html', 'text/html; charset=utf-8'],
  ['main.js', 'text/javascript; charset=utf-8'],
  ['main.css', 'text/css; charset=utf-8'],
  ['icon.svg', 'image/svg+xml'],
]);

export const SECURITY_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

/** One of the renderer's few files, for either host. No other name reaches the disk. */
export async function rendererFile(
  name: string,
): Promise<{ body: Uint8Array<ArrayBuffer>; headers: Record<string, string> } | undefined> {
  const file = name === '' ? 'index.html' : name;
  const type = TYPES.get(file);
  if (!type) return undefined;
  const body = await readFile(packagePath('inkcheck', 'dist', 'renderer', file));
  return { body, headers: { ...SECURITY_HEADERS, 'content-type': type } };
}
