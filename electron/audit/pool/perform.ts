// What a reader thread does with each kind of task.
import { deserialize, serialize } from 'node:v8';
import { isBrokenInstallation, isOutOfMemory, messageOf } from '../../../shared/errors.ts';
import type { PageReading } from '../../../shared/page.ts';
import {
  type Decisions,
  type DocumentReader,
  drawLayout,
  encodeRaster,
  faultOfModels,
  type Raster,
  type Summary,
  unreadablePage,
} from '../../reading/index.ts';
import { takeStageTimes, timed } from '../../system/stage-times.ts';
import { packPage, packStandIn } from '../../store/packing.ts';
import { isFileCutShort, readerOf, unpack } from './open-readers.ts';
import { FileFailure, type Outcome, type SourceFile, type Task, type TaskKind, type Tasks } from './tasks.ts';

/** The longer side of a layout drawing. */
const DRAWING_PIXELS = 1800;

type Handler<Kind extends TaskKind> = (
  reader: DocumentReader,
  input: Tasks[Kind]['input'],
  file: SourceFile,
) => Promise<Tasks[Kind]['output']>;

/** These need no open document. */
const FILE_HANDLERS = {
  tryModels: ({ path }: SourceFile) => faultOfModels(path),
  unpack,
  isCutShort: isFileCutShort,
};

type DocumentTask = Exclude<TaskKind, keyof typeof FILE_HANDLERS>;

const isDocumentTask = (kind: TaskKind): kind is DocumentTask => !(kind in FILE_HANDLERS);

const HANDLERS: { [Kind in DocumentTask]: Handler<Kind> } = {
  open: async ({ document }) => document.pageCount,

  gather: async (reader, { pages }) => serialize(await reader.gather(pages)),

  async decide(reader, { summaries, options }) {
    const opened = summaries.map((summary) => deserialize(summary) as Summary);
    return serialize(await reader.decide(opened, options));
  },

  async finish(reader, { pages, decisions, options, deferOcr }, file) {
    const decided = deserialize(decisions) as Decisions;
    const output: Tasks['finish']['output'] = { finished: [], deferred: [] };
    for (const page of pages) {
      let reading: PageReading | undefined;
      try {
        const pending = await reader.begin(page, decided, options);
        if (!deferOcr || !pending.needsOcr) reading = await pending.finish();
      } catch (error) {
        if (isBrokenInstallation(error) || isOutOfMemory(messageOf(error))) throw error;
        const cause = `Reading the page failed: ${messageOf(error)}`;
        output.finished.push(packStandIn(unreadablePage(page, cause, file.sha256)));
        continue;
      }
      if (reading) output.finished.push(timed('pack', () => packPage(reading, reading.outOfMemory)));
      else output.deferred.push(page);
    }
    return output;
  },

  picture: async (reader, { page, pixels, format }) => encodeRaster((await draw(reader, page, pixels)).raster, format),

  async drawLayout(reader, { page, blocks, diagnoses }) {
    const { raster, scale } = await draw(reader, page, DRAWING_PIXELS);
    return drawLayout(raster, scale, blocks, diagnoses);
  },

  readRegion: (reader, { page, box, options }) => reader.readRegion(page, box, options),
  readAsTable: (reader, { page, box, options }) => reader.readAs('table', page, box, options),
  readAsPrinted: (reader, { page, box, options }) => reader.readAs('printed', page, box, options),
  glyphsAt: (reader, { page, box, options }) => reader.glyphsAt(page, box, options),
};

async function draw(
  { document }: DocumentReader,
  page: number,
  pixels: number,
): Promise<{ raster: Raster; scale: number }> {
  const { width, height } = await document.pageSize(page);
  const scale = pixels / Math.max(width, height);
  return { raster: await document.render(page, { scale, lenient: true }), scale };
}

const onDocument = async <Kind extends DocumentTask>({ kind, file, input }: Task<Kind>): Promise<unknown> =>
  HANDLERS[kind](await timed('parse', () => readerOf(file)), input, file);

export async function perform({ kind, file, input }: Task): Promise<Outcome> {
  try {
    const output = await (isDocumentTask(kind) ? onDocument({ kind, file, input }) : FILE_HANDLERS[kind](file));
    return { output, times: takeStageTimes() };
  } catch (error) {
    if (isBrokenInstallation(error)) return { broken: messageOf(error) };
    return { error: messageOf(error), file: error instanceof FileFailure ? { locked: error.locked } : undefined };
  }
}
