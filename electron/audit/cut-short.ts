import { open } from 'node:fs/promises';

/** Readers look for the marker within this many bytes of the end. */
const TAIL_BYTES = 2048;

/** Whether a PDF lacks its last line, as it does while it is being copied. Such a file often opens all the same. */
export async function isCutShort(path: string): Promise<boolean> {
  if (!/\.pdf$/i.test(path)) return false;
  const file = await open(path);
  try {
    const position = Math.max(0, (await file.stat()).size - TAIL_BYTES);
    return !(await file.read({ buffer: Buffer.alloc(TAIL_BYTES), position })).buffer.includes('%%EOF');
  } finally {
    await file.close();
  }
}
