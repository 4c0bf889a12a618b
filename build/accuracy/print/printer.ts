import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Sample } from '../samples.ts';
import { annotate } from './annotate.ts';
import { cached } from './cache.ts';
import { Chromium } from './chromium.ts';
import { damaged } from './damage.ts';
import { printToFit } from './fit.ts';
import { distil } from './ghostscript.ts';
import { PLACEHOLDER } from './html-text.ts';
import { htmlOf } from './html.ts';
import { latexOf, printLatex } from './latex.ts';
import { scanned } from './scan.ts';
import { Workbench } from './workbench.ts';
import { openDocumentOf, printWriter } from './writer.ts';

/** Raise it when the same source would be printed differently, so that cached files are not used. */
const PRINTER_VERSION = 1;

export class Printer implements AsyncDisposable {
  readonly #chromium = new Chromium();
  readonly #bench = new Workbench();

  /** The path of the sample's PDF, in the cache. */
  async print(sample: Sample): Promise<string> {
    const { seed, document, treatment } = sample;
    const { producer, scan, damage } = treatment;
    const path = await this.#produce(sample);
    const treated = (treat: (bytes: Uint8Array) => Promise<Uint8Array>): Promise<string> =>
      cached([basename(path), treatment], () => treat(readFileSync(path)));
    if (scan) return treated((bytes) => scanned(bytes, document.pages.length, scan, seed));
    if (damage) return treated((bytes) => damaged(bytes, damage, seed));
    return producer === 'ghostscript' ? treated(async (bytes) => distil(bytes)) : path;
  }

  #produce({ document, treatment: { producer } }: Sample): Promise<string> {
    const from = (source: string, make: () => Promise<Uint8Array>): Promise<string> =>
      cached([PRINTER_VERSION, source, document.look.tagged], make);
    if (producer === 'pdflatex') return from(latexOf(document), () => printToFit(document, printLatex));
    if (producer === 'libreoffice')
      return from(openDocumentOf(document), () => printToFit(document, (shrunk) => printWriter(shrunk, this.#bench)));
    const html = htmlOf(document);
    return from(html, async () => {
      const bytes = await this.#chromium.print(html, document.look.tagged);
      return html.includes(PLACEHOLDER) ? annotate(bytes) : bytes;
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#bench[Symbol.dispose]();
    await this.#chromium.close();
  }
}
