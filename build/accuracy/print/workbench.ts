import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary folder for programs that work on files. */
export class Workbench implements Disposable {
  readonly folder = mkdtempSync(join(tmpdir(), 'inkcheck-print-'));

  write(name: string, content: string | Uint8Array): void {
    writeFileSync(join(this.folder, name), content);
  }

  read(name: string): Buffer {
    return readFileSync(join(this.folder, name));
  }

  /** Reads a file and removes it, so that a program that fails silently cannot pass off its last result. */
  take(name: string): Buffer {
    const bytes = this.read(name);
    rmSync(join(this.folder, name));
    return bytes;
  }

  run(program: string, ...args: string[]): Buffer {
    return execFileSync(program, args, { cwd: this.folder, maxBuffer: Infinity, stdio: ['ignore', 'pipe', 'pipe'] });
  }

  [Symbol.dispose](): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
