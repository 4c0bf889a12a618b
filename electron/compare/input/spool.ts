import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Piece } from './records.ts';

/** Pieces by name, on disk: a document's chunks may lie anywhere in a file that is larger than memory. */
export class Spool {
  readonly #folder = mkdtempSync(join(tmpdir(), 'inkcheck-compare-'));
  readonly #file = openSync(join(this.#folder, 'pieces'), 'w+', 0o600);
  /** The start and end of each stretch of lines, in turn. */
  readonly #stretches = new Map<string, number[]>();
  #size = 0;

  constructor() {
    // Where an open file can be removed, nothing is left behind even if the process is killed.
    if (process.platform !== 'win32') rmSync(this.#folder, { recursive: true });
  }

  add(name: string, piece: Piece): void {
    const line = Buffer.from(`${JSON.stringify(piece)}\n`);
    writeFileSync(this.#file, line);
    const stretches = this.#stretches.get(name) ?? [];
    if (stretches.at(-1) === this.#size) stretches.pop();
    else stretches.push(this.#size);
    stretches.push((this.#size += line.length));
    this.#stretches.set(name, stretches);
  }

  names(): string[] {
    return [...this.#stretches.keys()];
  }

  piecesOf(name: string): Piece[] {
    const stretches = this.#stretches.get(name) ?? [];
    return stretches.flatMap((start, at) => {
      if (at % 2 === 1) return [];
      const bytes = Buffer.alloc(stretches[at + 1]! - start - 1);
      readSync(this.#file, bytes, 0, bytes.length, start);
      return bytes
        .toString()
        .split('\n')
        .map((line) => JSON.parse(line) as Piece);
    });
  }

  close(): void {
    closeSync(this.#file);
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
