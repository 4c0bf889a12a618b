import { type Browser, chromium, type Page } from 'playwright-core';
import { findChromium } from '../../programs.ts';

/** Pictures of text get about 240 dpi. */
const PICTURE_SCALE = 2.5;

/** Runs in the page. Shrinking the type, unlike cutting the text, leaves the truth as it is. */
function shrinkToFit(): boolean {
  const { style } = document.documentElement;
  const boxes = [...document.querySelectorAll('main, .sides > div, .vertical, pre')];
  const spills = (box: Element): boolean =>
    box.scrollWidth > box.clientWidth + 2 || (box.matches('main') && box.scrollHeight > box.clientHeight + 2);
  const tooWide = (table: HTMLElement): boolean => {
    const { columnCount, columnGap, width } = getComputedStyle(table.parentElement!);
    return (
      table.offsetWidth > (parseFloat(width) + parseFloat(columnGap)) / Number(columnCount) - parseFloat(columnGap) + 2
    );
  };
  const tables = [...document.querySelectorAll<HTMLElement>('.columns > table')];
  for (let size = parseFloat(style.fontSize); size > 4; size *= 0.95) {
    style.fontSize = `${size}pt`;
    if (!boxes.some(spills) && !tables.some(tooWide)) return true;
  }
  return false;
}

/** One browser for a run, started only if something is not in the cache. */
export class Chromium {
  #browser?: Browser;
  #tab?: Page;

  async print(html: string, tagged: boolean): Promise<Uint8Array> {
    this.#browser ??= await chromium.launch({ executablePath: findChromium() });
    const tab = (this.#tab ??= await this.#browser.newPage({ deviceScaleFactor: PICTURE_SCALE }));
    await tab.setContent(html);
    if (!(await tab.evaluate(shrinkToFit))) throw new Error('The content does not fit its pages.');
    for (const element of await tab.locator('.picture').elementHandles()) {
      const png = (await element.screenshot()).toString('base64');
      await element.evaluate(async (old: HTMLElement, source) => {
        const image = Object.assign(new Image(old.offsetWidth, old.offsetHeight), { src: source });
        image.style.verticalAlign = 'bottom';
        await image.decode();
        old.replaceWith(image);
      }, `data:image/png;base64,${png}`);
    }
    return tab.pdf({ preferCSSPageSize: true, printBackground: true, tagged });
  }

  async close(): Promise<void> {
    await this.#browser?.close();
  }
}
