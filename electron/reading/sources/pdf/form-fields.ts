import { type Matrix, transformBox } from '../../../../shared/matrix.ts';
import type { FormValue } from '../../model/page-content.ts';
import { type Annotation, core, type CorePage, isDict, nameOf } from './core/internals.ts';
import { DISPLAY_INTENT } from './core/operator-list.ts';
import { handler } from './core/parse-document.ts';

/** Links show no text, and resolving their targets is most of the cost of a contents page. Call it first. */
export function dropLinks(page: CorePage): void {
  const kept = page.annotations.filter((ref) => subtypeOf(page, ref) !== 'Link');
  Object.defineProperty(page, 'annotations', { value: kept, configurable: true });
}

/** The filled fields of a form, by annotation id. */
export async function formValuesOf(page: CorePage, toShown: Matrix): Promise<Map<string, FormValue>> {
  const values = new Map<string, FormValue>();
  if (!page.annotations.some((ref) => subtypeOf(page, ref) === 'Widget')) return values;
  for (const field of await page.getAnnotationsData(handler, new core.WorkerTask('fields'), DISPLAY_INTENT)) {
    const text = field.hidden || field.password ? '' : shownValue(field).trim();
    if (text) values.set(field.id, { box: transformBox(toShown, field.rect), text });
  }
  return values;
}

function subtypeOf(page: CorePage, ref: unknown): string | undefined {
  try {
    const annotation = page.xref.fetchIfRef(ref);
    return isDict(annotation) ? nameOf(annotation.get('Subtype')) : undefined;
  } catch {
    return undefined;
  }
}

function shownValue(field: Annotation): string {
  if (field.checkBox || field.radioButton) {
    const on =
      field.fieldValue !== 'Off' && field.fieldValue === (field.checkBox ? field.exportValue : field.buttonValue);
    return on ? '☒' : '☐';
  }
  const values = [field.fieldValue ?? []].flat();
  if (field.fieldType === 'Ch') {
    return values
      .map((value) => field.options?.find((option) => option.exportValue === value)?.displayValue ?? value)
      .join(', ');
  }
  if (field.fieldType !== 'Tx') return '';
  // A script may have formatted a number or date, and then the appearance is what a reader sees.
  const [value, shown] = [values.join(' '), field.textContent?.join(' ') ?? ''];
  const formatted = /^[\d\s.,/-]+$/.test(value) && /\d/.test(shown) && shown.replace(/\s/g, '') !== value;
  return formatted ? shown : value;
}
