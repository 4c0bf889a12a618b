// What a page's annotations say without showing it. The text does not depend on this, so a fault here never fails a page.
import type { Box } from '../../../../shared/geometry.ts';
import { type Matrix, transformBox } from '../../../../shared/matrix.ts';
import type { PageContent } from '../../model/page-content.ts';
import { core, type CorePage, type Dict, isDict, nameOf } from './core/internals.ts';
import { frameOf } from './page-frame.ts';

/** Not `FreeText`, which is in the page's text, nor `Redact`, which may quote what it is to remove. */
const COMMENTED: ReadonlySet<string | undefined> = new Set(
  `Text Highlight Underline Squiggly StrikeOut Caret Ink Line Square Circle Polygon PolyLine Stamp
  FileAttachment Sound`.split(/\s+/),
);
/** The flags Hidden and NoView. */
const UNSEEN = 2 | 32;
/** Any other could run a script, or name a file on its author's disk. */
const SCHEME = /^(?:https?|ftp|mailto|tel):\S/i;
/** In characters. */
const LONGEST = 10_000;

export function linksAndCommentsOf(page: CorePage): Required<Pick<PageContent, 'linkAreas' | 'comments'>> {
  const found: ReturnType<typeof linksAndCommentsOf> = { linkAreas: [], comments: [] };
  const { toShown } = frameOf(page);
  // Not `page.annotations`, which has lost its links.
  const list = attempt(() => page.pageDict.get('Annots'));
  for (const ref of Array.isArray(list) ? list : []) {
    attempt(() => {
      const annotation = page.xref.fetchIfRef(ref);
      // One on a layer may be switched off.
      if (!isDict(annotation) || Number(annotation.get('F')) & UNSEEN || annotation.has('OC')) return;
      const [box] = boxesOf(annotation.getArray('Rect'), 4, toShown);
      if (!box) return;
      const subtype = nameOf(annotation.get('Subtype'));
      const url = subtype === 'Link' && urlOf(annotation);
      const lines = url ? boxesOf(annotation.getArray('QuadPoints'), 8, toShown) : [];
      if (url) found.linkAreas.push(...(lines.length > 0 ? lines : [box]).map((line) => ({ url, box: line })));
      const text = COMMENTED.has(subtype) && textAt(annotation, 'Contents');
      if (text) found.comments.push({ text, author: textAt(annotation, 'T').replace(/\s+/g, ' ') || null, box });
    });
  }
  return found;
}

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The box around each `count` numbers, which are points. */
function boxesOf(numbers: unknown, count: number, toShown: Matrix): Box[] {
  if (!Array.isArray(numbers) || !numbers.every(Number.isFinite)) return [];
  return Array.from({ length: Math.floor(numbers.length / count) }, (_, index) => {
    const own: number[] = numbers.slice(index * count, (index + 1) * count);
    const [xs, ys] = [own.filter((_x, at) => at % 2 === 0), own.filter((_y, at) => at % 2 === 1)];
    return transformBox(toShown, [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]);
  });
}

function textAt(annotation: Dict, key: string): string {
  const value = annotation.get(key);
  if (typeof value !== 'string') return '';
  const text = core.stringToPDFString(value).replace(/\r\n?/g, '\n');
  return text
    .replace(/[^\P{Cc}\t\n]/gu, ' ')
    .trim()
    .slice(0, LONGEST)
    .toWellFormed();
}

function urlOf(link: Dict): string | undefined {
  const action = link.get('A');
  const bytes = isDict(action) && nameOf(action.get('S')) === 'URI' && action.get('URI');
  if (typeof bytes !== 'string' || bytes.length > LONGEST) return undefined;
  // It should be ASCII, and is often UTF-8 or UTF-16.
  const text = /^(?:\xFE\xFF|\xFF\xFE)/.test(bytes)
    ? core.stringToPDFString(bytes)
    : Buffer.from(bytes, 'latin1').toString();
  const url = text
    .replace(/\p{Cc}/gu, '')
    .trim()
    .replace(/^www\./i, 'http://$&')
    .toWellFormed();
  return SCHEME.test(url) ? url : undefined;
}
