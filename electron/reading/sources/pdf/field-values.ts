import type { Annotation } from './core/internals.ts';

const squeezed = (text: string): string => text.replace(/\s/g, '');

/** The field's value, a number as its script formatted it. Fingerprints hold this, so it cannot change. */
export function storedValue(field: Annotation): string {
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
  const [value, shown] = [values.join(' '), appearanceOf(field)];
  const formatted = /^[\d\s.,/-]+$/.test(value) && /\d/.test(shown) && squeezed(shown) !== value;
  return formatted ? shown : value;
}

/** What a reader sees: the text of its appearance, unless that is only a poorer copy of the value. */
export function shownValue(field: Annotation): string {
  const [value, shown] = [storedValue(field), appearanceOf(field)];
  if (field.fieldType !== 'Tx' || squeezed(value).includes(squeezed(shown))) return value;
  // An appearance's font need not map its glyphs to text, and right-to-left text is drawn backwards.
  const unmapped = /[\p{Cc}\p{Co}\ufffd]/u.test(shown) || /[^\s!-~]/.test(value);
  return unmapped ? value : shown;
}

/** pdf.js gives none where the file asks viewers to draw the value afresh. */
const appearanceOf = (field: Annotation): string => field.textContent?.join(' ') ?? '';
