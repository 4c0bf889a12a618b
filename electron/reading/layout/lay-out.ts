import { type Block, wordsOfBlock } from '../../../shared/blocks.ts';
import { boxAround, type QuarterTurn } from '../../../shared/geometry.ts';
import type { PageWords, PlacedWord } from '../model/page-words.ts';
import { gather, groupBy, partition } from '../model/sequences.ts';
import type { LayoutDecisions } from './document-layout.ts';
import { leafOf, pagesOf, type Spread, spreadOf } from './furniture/facing-pages.ts';
import { inLinearForm } from './formulae/linear-form.ts';
import { type FurnitureEvidence, marginLinesOf, type Parted, partFurniture } from './furniture/furniture.ts';
import { layOutUpright, type Layout } from './lay-out-upright.ts';
import { withDrawnUnderscores } from './lines/drawn-underscores.ts';
import { plainWord } from './lines/join-lines.ts';
import { slantedBlocks } from './stray-text.ts';
import { sizeOf } from './lines/style.ts';
import { findingTurnedBack, isSlanted, mainTurn, turned, turnedBack, turnOf } from '../model/turns.ts';
import { partRuby } from './words/ruby.ts';

/** In words. Less text that runs another way is a label or a note in the margin, and has no headings. */
const MIN_OWN_PAGE = 40;

/** Sets the furniture aside, and lays out the rest between the headers and the footers. */
export function layOut(pageWords: PageWords, page: number, decisions: LayoutDecisions): Layout {
  const [slanted, straight] = partition(pageWords.words, isSlanted);
  const main = mainTurn(straight);
  const evidence: FurnitureEvidence = {
    page,
    em: Math.max(sizeOf(straight), decisions.bodySize),
    running: decisions.running.get(page) ?? [],
    samples: decisions.sampledMargins,
  };
  const shown = { ...pageWords, words: straight };
  const outer = main === 0 ? { header: [], footer: [], rest: shown } : partFurniture(shown, 0, evidence);
  const sheet = turned(outer.rest, main);
  const found = spreadOf(sheet);
  const spread = found?.numbered || decisions.hasSpreads ? found : undefined;
  const { header, between, footer, rest } = spread
    ? partFacingPages(sheet, spread, main, evidence)
    : { ...partFurniture(sheet, main, evidence), between: [] };
  const linear = inLinearForm(withDrawnUnderscores(rest), evidence.em);
  // A table may take slanted words for the titles of its columns.
  const [offered, kept] = main === 0 ? [slanted, []] : [[], slanted];
  const body = layOutBody({ ...linear, words: [...linear.words, ...offered] }, page, decisions, spread);
  // A paragraph that runs over the fold stays whole.
  const overleaf = spread ? body.blocks.findIndex((block) => startsOverleaf(block, spread)) : -1;
  const inner = body.blocks.toSpliced(overleaf < 0 ? body.blocks.length : overleaf, 0, ...between);
  const { blocks, findings } = layoutTurnedBack({ ...body, blocks: [...header, ...inner, ...footer] }, main, rest);
  const labels = slantedBlocks([...kept, ...body.slanted], decisions.watermarks);
  return { blocks: [...outer.header, ...blocks, ...outer.footer, ...labels], findings };
}

/** `between` holds the first page's footer and the second's header. */
function partFacingPages(
  sheet: PageWords,
  spread: Spread,
  turn: QuarterTurn,
  evidence: FurnitureEvidence,
): Parted & { between: Block[] } {
  const pages = pagesOf(sheet, spread);
  // Each bears the other out, even if the sheet was not sampled.
  const samples = [...evidence.samples, ...gather(pages, (own) => marginLinesOf(own, evidence.page, turn))];
  const [first, second] = pages.map((own) => partFurniture(own, turn, { ...evidence, samples })) as [Parted, Parted];
  return {
    header: first.header,
    between: [...first.footer, ...second.header],
    footer: second.footer,
    rest: { ...sheet, words: [...first.rest.words, ...second.rest.words] },
  };
}

const startsOverleaf = (block: Block, spread: Spread): boolean =>
  leafOf((wordsOfBlock(block)[0] ?? block).box, spread) === 1;

/** The text that runs the page's main way, then its ruby, and then whatever runs at right angles to it. */
function layOutBody(
  upright: PageWords,
  page: number,
  decisions: LayoutDecisions,
  spread: Spread | undefined,
): Layout & { slanted: PlacedWord[] } {
  const [ruby, body] = partRuby(upright.words);
  const { sideways: stray, ...first } = layOutUpright({ ...upright, words: body }, page, decisions, spread);
  const [slanted, sideways] = partition(stray, isSlanted);
  const readings: Block[] =
    ruby.length > 0 ? [{ kind: 'paragraph', box: boxAround(ruby), words: ruby.map(plainWord) }] : [];
  const others = [...groupBy(sideways, turnOf)].map(([turn, words]) => {
    const side = turned({ ...upright, words }, turn);
    const { blocks, findings } = layOutUpright(side, page, decisions);
    return layoutTurnedBack(
      { blocks: words.length < MIN_OWN_PAGE ? blocks.map(asLabel) : blocks, findings },
      turn,
      side,
    );
  });
  return {
    blocks: [...first.blocks, ...readings, ...gather(others, (layout) => layout.blocks)],
    findings: gather([first, ...others], (layout) => layout.findings),
    slanted: slanted.sort((a, b) => a.order - b.order),
  };
}

const asLabel = (block: Block): Block =>
  block.kind === 'heading' ? { kind: 'paragraph', box: block.box, words: block.words } : block;

const layoutTurnedBack = ({ blocks, findings }: Layout, turn: QuarterTurn, upright: PageWords): Layout => ({
  blocks: blocks.map((block) => turnedBack(block, turn, upright)),
  findings: findings.map((finding) => findingTurnedBack(finding, turn, upright)),
});
