// Faster routes through pdf.js's parser. Each gives what pdf.js gives, and hands anything unusual back to it.
import { inflateRawSync } from 'node:zlib';
import { isOutOfMemory, messageOf } from '../../../../../shared/errors.ts';
import { core, type FlateStream, type Lexer } from './internals.ts';
import { override } from './override.ts';
import { plainToken } from './plain-token.ts';

/** In bytes: the most that one stream may unpack to. An A0 scan at 400 dpi in colour is 750 MB. */
const LARGEST_STREAM = 1e9;

/** In bytes. */
const ZLIB_HEADER = 2;

export function takeShortcuts(): void {
  inflateNatively();
  readPlainTokensDirectly();
  copyStatesFlat();
  // Nothing is posted to another thread, so there is nothing to transfer.
  override(core.OperatorList.prototype, { _transfers: null });
}

function inflated(packed: Uint8Array): Uint8Array {
  const bytes = inflateRawSync(packed, { maxOutputLength: LARGEST_STREAM });
  // A small result is a slice of a shared chunk, and pdf.js takes a stream's buffer to be its own.
  return bytes.length === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
}

function inflateNatively(): void {
  const { prototype } = core.FlateStream;
  const { readBlock } = prototype;
  const damaged = new WeakSet<FlateStream>();
  override(prototype, { isAsync: false, readBlock: readNatively, asyncGetBytes: readPicture });

  /** pdf.js would go through web streams and the thread pool, 16 KB at a time. The stream does not keep these bytes. Null sends pdf.js to `readBlock`. */
  async function readPicture(this: FlateStream): Promise<Uint8Array | null> {
    const start = this.stream.pos;
    try {
      this.stream.reset();
      return inflated(this.stream.getBytes().subarray(ZLIB_HEADER));
    } catch {
      return null;
    } finally {
      this.stream.pos = start;
    }
  }

  function readNatively(this: FlateStream): void {
    if (damaged.has(this)) return readBlock.call(this);
    const start = this.stream.pos;
    try {
      this.buffer = inflated(this.stream.getBytes());
      this.bufferLength = this.buffer.length;
      this.eof = true;
    } catch (error) {
      if (isOutOfMemory(messageOf(error))) throw error;
      if (error instanceof RangeError) throw new Error('A stream unpacks to more than the limit of 1 GB');
      // pdf.js's own inflater gives what it can of a damaged stream.
      damaged.add(this);
      this.stream.pos = start;
      readBlock.call(this);
    }
  }
}

function readPlainTokensDirectly(): void {
  const { prototype } = core.Lexer;
  const getObj = prototype.getObj;
  override(prototype, {
    getObj(this: Lexer): unknown {
      return plainToken(this) ?? getObj.call(this);
    },
  });
}

/** pdf.js makes each saved state the prototype of the next, which defeats the engine's inline caches. */
function copyStatesFlat(): void {
  const { prototype } = core.EvalState;
  override(prototype, {
    clone(this: object, options?: { newPath?: boolean }): object {
      const copy = Object.assign(Object.create(prototype), this);
      if (options?.newPath) {
        const { pathBuffer, pathMinMax } = new core.EvalState();
        Object.assign(copy, { pathBuffer, pathMinMax });
      }
      return copy;
    },
  });
}
