// What the pool's threads can be asked to do.
import type { Block } from '../../../shared/blocks.ts';
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import type { Box } from '../../../shared/geometry.ts';
import type { Contents, Within } from '../../../shared/inner-files.ts';
import type { DoubtfulGlyph } from '../../../shared/page.ts';
import type { ReadOptions } from '../../../shared/read-options.ts';
import type { StageTimes } from '../../system/stage-times.ts';
import type { PackedPage } from '../../store/packing.ts';

/** The `path` and `stamp` of an inner file are those of the outer one. */
export interface SourceFile {
  path: string;
  sha256: string;
  size: number;
  stamp: string;
  within?: Within;
  passwords: readonly string[];
}

/** Summaries and decisions travel serialised, since only the threads look inside them. */
export interface Tasks {
  open: { input: object; output: number };
  /** Lists what a container or a PDF holds. */
  unpack: { input: object; output: { contents: Contents; hasPages: boolean } };
  /** Whether a PDF lacks its last line, as it does while it is being copied. Such a file often opens all the same. */
  isCutShort: { input: object; output: boolean };
  gather: { input: { pages: number[] }; output: Uint8Array };
  decide: { input: { summaries: Uint8Array[]; options: ReadOptions }; output: Uint8Array };
  finish: {
    input: { pages: number[]; decisions: Uint8Array; options: ReadOptions; deferOcr: boolean };
    output: { finished: PackedPage[]; deferred: number[] };
  };
  /** `pixels` is the length of the longer side. */
  picture: { input: { page: number; pixels: number; format: 'jpeg' | 'png' }; output: Uint8Array };
  drawLayout: { input: { page: number; blocks: Block[]; diagnoses?: Diagnosis[] }; output: Uint8Array };
  readRegion: { input: { page: number; box: Box; options: ReadOptions }; output: Block[] };
  readAsTable: Tasks['readRegion'];
  readAsPrinted: Tasks['readRegion'];
  glyphsAt: { input: Tasks['readRegion']['input']; output: DoubtfulGlyph[] };
  /** Its `file` is a folder of OCR models, and it gives their fault, if any. */
  tryModels: { input: object; output: string | undefined };
}

export type TaskKind = keyof Tasks;

export interface Task<Kind extends TaskKind = TaskKind> {
  kind: Kind;
  file: SourceFile;
  input: Tasks[Kind]['input'];
}

/** To the reader process. Without a task it only starts the thread. */
export interface Order {
  thread: number;
  task?: Task;
}

export type Outcome =
  | { output: unknown; times: StageTimes }
  /** With `file`, the message completes a sentence that starts with the file's name. */
  | { error: string; file?: { locked: boolean } }
  /** A part of Inkcheck itself does not load, so no file is to blame. */
  | { broken: string };

/** From the reader process. It is killed after `fatal` and `broken`. */
export type Report = { thread: number; outcome: Outcome | 'ready' } | { fatal: string } | { broken: string };

/** The file as a whole cannot be read. The message completes a sentence that starts with its name. */
export class FileFailure extends Error {
  readonly locked: boolean;

  constructor(message: string, locked = false) {
    super(message);
    this.locked = locked;
  }
}

/** The task threw, crashed its process or passed a limit. */
export class TaskFailure extends Error {}
