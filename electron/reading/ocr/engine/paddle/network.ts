// ONNX Runtime, which the build copies into `dist`: its own package would download CUDA when it is installed.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Runtime from 'onnxruntime-node';
import { codeOf, messageOf } from '../../../../../shared/errors.ts';
import { packagePath } from '../../../../system/paths.ts';
import { forbidTelemetry } from '../../../../system/telemetry.ts';
import { type Bitmap, WHITE } from '../../image/bitmap.ts';

export interface Output {
  dims: readonly number[];
  data: Float32Array;
}

export type Network = (picture: Bitmap) => Promise<Output>;

/** What is taken from each colour's level, from 0 to 1, and what it is then divided by. */
export interface Normalisation {
  mean: readonly number[];
  spread: readonly number[];
}

const inRuntime = (...inside: string[]): string => packagePath('inkcheck', 'dist', 'onnxruntime', ...inside);

let loaded: typeof Runtime | string | undefined;

/** The runtime, or why there is none: on an Intel Mac, with musl, or on Windows without Visual C++'s libraries. */
function load(): typeof Runtime | string {
  if (!existsSync(inRuntime('bin', 'napi-v6', process.platform, process.arch)))
    return `this copy of Inkcheck has no ONNX Runtime for ${process.platform} on ${process.arch}`;
  forbidTelemetry();
  try {
    return createRequire(import.meta.url)(inRuntime('dist', 'index.cjs')) as typeof Runtime;
  } catch (error) {
    if (codeOf(error) !== 'ERR_DLOPEN_FAILED') throw error;
    return `ONNX Runtime does not load on this system (${messageOf(error).split(/\r?\n/)[0]})`;
  }
}

export function whyNoRuntime(): string | undefined {
  loaded ??= load();
  return typeof loaded === 'string' ? loaded : undefined;
}

/** Only errors are logged. */
const QUIET = 3;

/** It runs on the calling thread alone, since each reader has one core. */
export async function openNetwork(file: string, { mean, spread }: Normalisation): Promise<Network> {
  loaded ??= load();
  if (typeof loaded === 'string') throw new Error(loaded);
  const { InferenceSession, Tensor } = loaded;
  const session = await InferenceSession.create(file, {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    logSeverityLevel: QUIET,
    // Each picture has another size, so a plan of its memory would never be used again.
    enableMemPattern: false,
  });
  const tables = mean.map((own, colour) =>
    Float32Array.from({ length: WHITE + 1 }, (_, level) => (level / WHITE - own) / spread[colour]!),
  );
  return async ({ width, height, data }) => {
    const planes = new Float32Array(tables.length * data.length);
    for (const [colour, table] of tables.entries())
      for (let at = 0, to = colour * data.length; at < data.length; at++) planes[to + at] = table[data[at]!]!;
    const input = new Tensor('float32', planes, [1, tables.length, height, width]);
    const output = (await session.run({ [session.inputNames[0]!]: input }))[session.outputNames[0]!]!;
    return { dims: output.dims, data: output.data as Float32Array };
  };
}
