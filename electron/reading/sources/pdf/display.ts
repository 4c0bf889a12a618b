// pdf.js's public layer, which draws. It loads the native canvas, so it is imported only when a page needs pixels.
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import {
  getDocument,
  type PageViewport,
  type PDFPageProxy,
  PDFWorker,
  VerbosityLevel,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { heightOf, widthOf } from '../../../../shared/geometry.ts';
import { type Matrix, transformBox } from '../../../../shared/matrix.ts';
import { MAX_RASTER_PIXELS, type Raster, type RenderRequest } from '../../model/raster.ts';
import { noteLines } from './annotations.ts';
import { takePixels } from './canvas.ts';
import { core, DATA_FOLDERS } from './core/internals.ts';
import { withLosses } from './core/warnings.ts';

export interface Display {
  render(page: number, request: RenderRequest): Promise<Raster>;
  layerTest(): Promise<(layer: unknown) => boolean>;
  close(): Promise<void>;
}

/** Joins the display layer to the parser on this thread. Unlike pdf.js's own port it neither copies nor detaches the file. */
class SameThreadPort extends EventTarget {
  postMessage(message: { action?: string }, transfer?: Transferable[] | null): void {
    const data = message.action === 'GetDocRequest' ? message : structuredClone(message, { transfer: transfer ?? [] });
    queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data })));
  }
}

/** pdf.js sets a note that has no appearance stream only in a browser. */
async function drawNotes(page: PDFPageProxy, viewport: PageViewport, canvas: Canvas): Promise<void> {
  const context = canvas.getContext('2d');
  context.fillStyle = 'black';
  context.textBaseline = 'top';
  for (const annotation of await page.getAnnotations()) {
    const area = transformBox(viewport.transform as unknown as Matrix, annotation.rect);
    const size = (annotation.defaultAppearanceData?.fontSize ?? 0) * viewport.scale;
    for (const { text, box } of noteLines({ ...annotation, defaultAppearanceData: { fontSize: size } }, area)) {
      context.font = `${size}px sans-serif`;
      context.fillText(text, box[0], box[1], widthOf(box));
    }
  }
}

export async function openDisplay(bytes: Uint8Array, password: string | undefined): Promise<Display> {
  const port = new SameThreadPort();
  core.WorkerMessageHandler.initializeFromPort(port);
  const verbosity = VerbosityLevel.ERRORS;
  const worker = PDFWorker.create({ port: port as unknown as Worker, verbosity });
  const task = getDocument({ data: bytes, password, worker, verbosity, ...DATA_FOLDERS });
  const document = await task.promise;

  async function draw(number: number, { scale, region }: RenderRequest): Promise<Raster> {
    const page = await document.getPage(number);
    const whole = page.getViewport({ scale: 1 });
    const box = region ?? [0, 0, whole.width, whole.height];
    const [width, height] = [
      Math.max(1, Math.round(widthOf(box) * scale)),
      Math.max(1, Math.round(heightOf(box) * scale)),
    ];
    if (!(width * height <= MAX_RASTER_PIXELS))
      throw new Error(`A picture of ${width} × ${height} pixels is too large to draw`);
    const canvas = createCanvas(width, height);
    const viewport = page.getViewport({ scale, offsetX: -box[0] * scale, offsetY: -box[1] * scale });
    try {
      await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport }).promise;
      await drawNotes(page, viewport, canvas);
      return takePixels(canvas);
    } finally {
      page.cleanup();
    }
  }

  return {
    async render(page, request) {
      const { result, losses } = await withLosses(() => draw(page, request));
      if (request.lenient) return result;
      if (losses.outOfMemory) throw new Error('Drawing the page ran out of memory');
      const lostPicture = [...losses.causes].find((loss) => loss.startsWith('A picture could not'));
      if (lostPicture) throw new Error(lostPicture);
      return result;
    },
    async layerTest() {
      const layers = await document.getOptionalContentConfig();
      return (layer) => layers.isVisible(layer) as boolean;
    },
    async close() {
      await task.destroy();
      worker.destroy();
    },
  };
}
