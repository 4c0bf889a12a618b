// Ties a page's links to its words, and leaves out the links and comments that may tell what it hides.
import { BAR, type Block, joinWords, type Word, wordsOfBlock } from '../../shared/blocks.ts';
import { type Box, centreY, heightOf, holdsCentre, overlapArea, overlapX, widthOf } from '../../shared/geometry.ts';
import type { PageLink, PageReading } from '../../shared/page.ts';
import { glyphBox, type LinkArea, type PageContent } from './model/page-content.ts';

/** In points. Anything thinner is a rule or an underline. */
const THINNEST_BAR = 5;

export function annotate(content: PageContent, blocks: readonly Block[]): Pick<PageReading, 'links' | 'comments'> {
  const { linkAreas = [], comments: all = [], blackBars = [], width, height } = content;
  if (linkAreas.length + all.length === 0) return {};
  const words = blocks.flatMap(wordsOfBlock);
  // Black with words on it is a button or a banner.
  const bars = blackBars.filter(
    (bar) =>
      Math.min(widthOf(bar), heightOf(bar)) >= THINNEST_BAR &&
      !words.some(({ text, box }) => text !== BAR && holdsCentre(bar, box)),
  );
  const hidden = content.hidden.flatMap(({ glyph }) => (glyph.text.trim() === '' ? [] : [glyphBox(glyph)]));
  const hides = (area: Box): boolean =>
    bars.some((bar) => liesIn(area, bar)) || hidden.some((glyph) => holdsCentre(area, glyph));
  const telling = new Set(linkAreas.filter(({ box }) => hides(box)).map(({ url }) => url));
  const links = linksOf(
    words,
    linkAreas.filter(({ url }) => !telling.has(url)),
  );
  const isShown = (box: Box): boolean => overlapArea(box, [0, 0, width, height]) > 0 && !hides(box);
  // The words under a bar may be gone from the file, and then nothing tells which comment repeats them.
  const comments = bars.length > 0 ? [] : all.filter(({ box }) => isShown(box));
  return { ...(links.length > 0 && { links }), ...(comments.length > 0 && { comments }) };
}

/** A link's area often reaches a little into the words and lines beside it. */
const liesIn = (area: Box, box: Box): boolean =>
  overlapX(area, box) > Math.min(widthOf(area), widthOf(box)) / 2 &&
  ((centreY(box) >= area[1] && centreY(box) <= area[3]) || (centreY(area) >= box[1] && centreY(area) <= box[3]));

/** A link that wraps has an area on each line. One with no words may have lost them to a redaction. */
function linksOf(words: readonly Word[], areas: readonly LinkArea[]): PageLink[] {
  const runs: { url: string | undefined; words: Word[] }[] = [];
  for (const word of words) {
    const over = areas.filter(({ box }) => liesIn(box, word.box));
    const url = over.sort((a, b) => overlapArea(b.box, word.box) - overlapArea(a.box, word.box))[0]?.url;
    const last = runs.at(-1);
    if (last && last.url === url) last.words.push(word);
    else runs.push({ url, words: [word] });
  }
  return runs.flatMap(({ url, words: own }) => {
    const text = joinWords(own).replace(/\s+/g, ' ');
    return url && !text.includes(BAR) ? { text, url, boxes: own.map(({ box }) => box) } : [];
  });
}
