// What must exist, worked out without Inkcheck. A page is known by its number here, whatever file it is in.
import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import type { Decision } from '../../shared/page.ts';

export interface Page {
  id: number;
  /** Another stamp paints another page. */
  stamp: number;
}

/** One content of a file. */
export interface Version {
  pages: Page[];
  bytes: Uint8Array;
  /** By page id: the key of the correction or exclusion that it took over from an earlier version. */
  earlier: Map<number, string>;
}

export interface Review {
  decision: Decision;
  /** The last correction typed for it, which outlasts an exclusion. */
  typed: string | undefined;
}

export const keyOf = ({ id, stamp }: Page): string => `${id}@${stamp}`;

/** No other page has these words. */
export const lineOf = ({ id }: Page): string =>
  Array.from({ length: 9 }, (_, word) => `${1000 * (id + 10) + word}`).join(' ');

export async function versionOf(pages: Page[], serial: number): Promise<Version> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(String(serial));
  const font = await document.embedFont(StandardFonts.Helvetica);
  for (const page of pages) {
    const sheet = document.addPage();
    sheet.drawText(lineOf(page), { x: 72, y: 600, size: 11, font });
    if (page.stamp > 0) sheet.drawText(`Seen ${page.stamp}`, { x: 72, y: 400, size: 11, font });
  }
  return { pages, bytes: await document.save(), earlier: new Map() };
}

export class Model {
  /** What each path holds, or will when its copying ends. */
  readonly disk = new Map<string, Version>();
  readonly halfCopied = new Set<string>();
  /** What each path must give in an export. */
  served = new Map<string, Version>();
  readonly reviews = new Map<string, Review>();
  readonly everExcluded = new Set<number>();
  /** What a deleted path's pages were waiting on or decided as. */
  readonly #departed = new Map<string, Map<number, string>>();

  review(page: Page, decision: Decision, text: string): void {
    const typed = decision === 'corrected' ? text : this.reviews.get(keyOf(page))?.typed;
    this.reviews.set(keyOf(page), { decision: decision === 'accepted' && typed ? 'corrected' : decision, typed });
    if (decision === 'excluded') this.everExcluded.add(page.id);
  }

  /** The correction or exclusion that holds for the page, or that it has taken over. */
  standing(version: Version, page: Page): string | undefined {
    const key = this.reviews.has(keyOf(page)) ? keyOf(page) : version.earlier.get(page.id);
    return key !== undefined && this.reviews.get(key)!.decision !== 'accepted' ? key : undefined;
  }

  staysOut(version: Version, page: Page): boolean {
    return this.reviews.get(this.standing(version, page) ?? '')?.decision === 'excluded';
  }

  audit(): void {
    const legacyOf = (version: Version): Map<number, string> =>
      new Map(
        version.pages.flatMap((page) =>
          this.standing(version, page) ? [[page.id, this.standing(version, page)!]] : [],
        ),
      );
    for (const [path, version] of this.served) this.#departed.set(path, legacyOf(version));
    const before = this.served;
    this.served = new Map();
    for (const [path, version] of this.disk) {
      const served = this.halfCopied.has(path) ? before.get(path) : version;
      if (!served) continue;
      this.served.set(path, served);
      for (const [id, key] of this.#departed.get(path) ?? []) served.earlier.set(id, key);
    }
  }
}
