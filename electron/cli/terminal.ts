import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Content } from '../system/replace-file.ts';

/** Control characters and direction overrides, with which a file's name or text could redraw the terminal. */
const UNSAFE = /(?![\n\t\f])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

export const printable = (text: string): string => text.replace(UNSAFE, '\uFFFD');

/** A name must not start a line of its own. */
export const oneLine = (text: string): string => text.replace(/[\n\t\f]/g, '\uFFFD');

/** Progress and messages, on standard error. */
export const say = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

/** Results, on standard output. */
export const print = (text: string): void => void process.stdout.write(`${printable(text)}\n`);

/** JSON leaves these characters as they are, so they are escaped here. */
export function jsonText(value: unknown, indent?: number): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(UNSAFE, escape);
}

export const printJson = (value: unknown): void => void process.stdout.write(`${jsonText(value, 2)}\n`);

/** A document's text. A pipe gets it exactly. False if it could not all be written, which the entry point reports. */
export async function printContent(content: Content): Promise<boolean> {
  const pieces = Readable.from(content).map((piece: string) =>
    process.stdout.isTTY ? printable(String(piece)) : piece,
  );
  try {
    await pipeline(pieces, process.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === 'write') return false;
    throw error;
  }
  // The last pieces may still be on their way.
  return new Promise((resolve) => process.stdout.write('', (error) => resolve(!error)));
}

/** Returns the function that stops listening. */
export function onInterrupt(stop: () => void): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  for (const signal of signals) process.on(signal, stop);
  return () => signals.forEach((signal) => process.off(signal, stop));
}
