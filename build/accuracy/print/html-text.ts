import { escapeHtml } from '../../../shared/html.ts';
import { type Mark, type Span, spansOf, type Text } from '../documents/model.ts';

/** Chromium prints a link as an annotation with its rectangle, which `annotate` then replaces. */
export const PLACEHOLDER = 'https://annotation.invalid/';

const placeholder = (type: string, text: string, html: string): string =>
  `<span class="whole annotated">${html}<a href="${PLACEHOLDER}${type}?${encodeURIComponent(text)}"></a></span>`;

const TICK = '<path d="M2.5 6.5 5 9.2 9.8 2.8" stroke-width="1.5"/>';
const CROSS = '<path d="M2.7 2.7 9.3 9.3M9.3 2.7 2.7 9.3" stroke-width="1.3"/>';
const BOX = '<rect x=".7" y=".7" width="10.6" height="10.6"/>';
const RING = '<circle cx="6" cy="6" r="5.2"/>';
const DOT = '<circle cx="6" cy="6" r="2.7" fill="currentColor"/>';

function drawnMark(mark: Mark, round: boolean): string {
  const inside = round ? DOT : `<g class="cross">${CROSS}</g><g class="tick">${TICK}</g>`;
  const frame = round ? RING : BOX;
  return `<svg class="mark" viewBox="0 0 12 12">${{ '☐': frame, '☒': frame + inside, '✓': TICK, '✗': CROSS }[mark]}</svg>`;
}

/** Soft hyphens between the syllables of long words, by a rough rule. */
export const withSoftHyphens = (text: string): string =>
  text.replace(/(?<![\w.-])[a-z]{8,}(?![\w-]|\.\w)/g, (word) =>
    word.replace(/(?<=.[aeiou][bcdfglmnprstx]?)(?=[bcdfgmnpstv][aeiou]..)/g, '\u00AD'),
  );

const TAGS = { bold: 'b', italic: 'i', underline: 'u', raised: 'sup', lowered: 'sub', small: 'small' };

function spanHtml(span: Span): string {
  if (typeof span === 'string') return escapeHtml(span).replaceAll('\n', '<br>');
  const text = 'text' in span ? escapeHtml(span.text) : '';
  const unseen = `<span style="visibility:hidden">${text}</span>`;
  switch (span.kind) {
    case 'picture':
      return `<span class="picture whole">${text}</span>`;
    case 'struck':
      // An annotation for each word, so that the line can still wrap.
      return span.by === 'line' ? `<s>${text}</s>` : text.replace(/\S+ ?/g, (word) => placeholder('strike', '', word));
    case 'fraction':
      return `<span class="whole">${span.whole}<span class="fraction"><span>${span.over}</span><span>${span.under}</span></span></span>`;
    case 'mark':
      if (span.as === 'widget') return placeholder('check-box', span.mark, '<span class="mark"></span>');
      return span.as === 'glyph'
        ? `<span class="symbol">${span.mark}</span>`
        : drawnMark(span.mark, span.as === 'radio');
    case 'hidden':
      if (span.by === 'white') return `<span style="color:#fff">${text}</span>`;
      return `<span class="whole ${span.by}">${span.by === 'rectangle' ? text : placeholder(span.by, '', text)}</span>`;
    case 'annotation':
      return placeholder(span.as, span.text, `<span class="whole room">${unseen}</span>`);
    case 'accounting':
      return `<span style="display:flex;justify-content:space-between;gap:1em;min-width:6em"><span>${span.sign}</span>${text}</span>`;
    case 'ruby':
      return `<ruby>${text}<rt>${span.reading}</rt></ruby>`;
    default:
      return `<${TAGS[span.kind]}>${text}</${TAGS[span.kind]}>`;
  }
}

export const textHtml = (text: Text, hyphenated = false): string =>
  spansOf(text)
    .map((span) => spanHtml(hyphenated && typeof span === 'string' ? withSoftHyphens(span) : span))
    .join('');
