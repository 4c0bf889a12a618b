import type { Sample } from '../samples.ts';
import { annotate } from './annotate.ts';
import { cached } from './cache.ts';
import { Chromium } from './chromium.ts';
import { PLACEHOLDER } from './html-text.ts';
import { htmlOf } from './html.ts';

/** Raise it when the same source would be printed differently, so that cached files are not used. */
const PRINTER_VERSION = 1;

export class Printer {
  readonly #chromium = new Chromium();

  /** The path of the sample's PDF, in the cache. */
  async print({ document }: Sample): Promise<string> {
    const html = htmlOf(document);
    return cached([PRINTER_VERSION, html, document.look.tagged], async () => {
      const bytes = await this.#chromium.print(html, document.look.tagged);
      return html.includes(PLACEHOLDER) ? annotate(bytes) : bytes;
    });
  }

  close(): Promise<void> {
    return this.#chromium.close();
  }
}
