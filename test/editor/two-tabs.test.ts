// Random series of every tool, undo and redo, from two tabs, on real readings. INKCHECK_SEED and INKCHECK_RUNS choose others.
import * as fc from 'fast-check';
import { redo, undo } from 'prosemirror-history';
import { expect, test } from 'vitest';
import { audit } from '../../electron/library/index.ts';
import * as blockTools from '../../renderer/review/editor/block-commands.ts';
import { backspace, enter } from '../../renderer/review/editor/keys.ts';
import { TABLE_TOOLS, toggleHeader } from '../../renderer/review/editor/table-commands.ts';
import { locatedBlocks } from '../../renderer/review/editor/to-blocks.ts';
import { swapAlternative, toggleLabel, toggleStrike } from '../../renderer/review/editor/word-commands.ts';
import { joinWords, wordsOfBlock } from '../../shared/blocks.ts';
import { arranged } from '../../shared/editing/arrange.ts';
import { withBlockAs, withTableRead } from '../../shared/editing/grid-tools.ts';
import { allWords, editable } from '../../shared/editing/identity.ts';
import { EDITABLE_KINDS } from '../../shared/editing/kinds.ts';
import { aroundWholeWords, withRegionRead } from '../../shared/editing/read-again.ts';
import { boxAround, grown, holdsCentre, mostCovered } from '../../shared/geometry.ts';
import { listsOf } from '../../shared/word-lists.ts';
import { recordsOf, reviewer } from '../support/audits.ts';
import { farApart, overprintedAmounts, tangledLists, terms, withUnnamedGlyph } from '../support/editor-pages.ts';
import { workspace } from '../support/folders.ts';
import { writePdf } from '../support/make-pdf.ts';
import { tabOn } from './tab.ts';

const SEED = Number(process.env.INKCHECK_SEED ?? 26);
const RUNS = Number(process.env.INKCHECK_RUNS ?? 20);
const LANGUAGES = ['eng'];

const pick = (items, at) => items[at % items.length];
const textsOf = (words) => words.map(({ text }) => text);
/** A bullet is no word, and the hyphen at the end of a line is no letter. */
const bag = (texts) =>
  texts
    .map((text) => text.replace(/-$/, ''))
    .filter((text) => text !== '' && text !== '•')
    .sort();
const without = (texts, gone) => gone.reduce((left, text) => left.toSpliced(left.indexOf(text), 1), texts);

/** Each does something in a tab, and says which words that must remove and add. `a` and `b` are random numbers. */
const ACTS = {
  typeAfter({ tab, word, fresh }) {
    tab.after(word).type(` ${fresh}`);
    return { added: [fresh] };
  },
  typeAtStart({ tab, fresh, a }) {
    const starts = [];
    tab.text.state.doc.descendants((node, pos) => void (node.isTextblock && starts.push(pos + 1)));
    tab.select(pick(starts, a)).type(`${fresh} `);
    return { added: [fresh] };
  },
  retype({ tab, word, fresh }) {
    tab.over(word).type(fresh);
    return { removed: [word.text], added: [fresh] };
  },
  deleteWord({ tab, word }) {
    tab.over(word).run(backspace);
    return { removed: [word.text] };
  },
  move({ tab, word, b }) {
    const others = tab.wholeWords().filter((other) => other !== word);
    if (others.length === 0) return;
    const { from, to } = tab.rangeOf(word);
    const { tr, doc } = tab.after(pick(others, b)).text.state;
    tr.insertText(' ').insert(tr.selection.from, doc.slice(from, to).content);
    tab.text.apply(tr.delete(tr.mapping.map(from), tr.mapping.map(to, -1)).setMeta('uiEvent', 'drop'));
  },
  enter: ({ tab, word }) => void tab.before(word).run(enter),
  join: ({ tab, word, b }) => void tab.before(word).run(blockTools.joinBlock(pick([-1, 1], b))),
  setKind: ({ tab, word, b }) => void tab.before(word).run(blockTools.setKind(pick(Object.keys(EDITABLE_KINDS), b))),
  reshape({ tab, word, b }) {
    const { moveBlock, indent, addBelow } = blockTools;
    const tools = [moveBlock(-1), moveBlock(1), indent(-1), indent(1), addBelow, toggleLabel, toggleStrike];
    tab.before(word).run(pick(tools, b));
  },
  deleteBlock({ tab, word }) {
    const { block } = blockTools.caretBlock(tab.before(word).text.state);
    tab.run(blockTools.deleteBlock);
    return { removed: textsOf(wordsOfBlock(block)) };
  },
  tableTool({ tab, a, b }) {
    const { block: table } = locatedBlocks(tab.text.state.doc).find(({ block }) => block.kind === 'table') ?? {};
    const cell =
      table &&
      pick(
        table.cells.filter(({ words }) => words.length > 0),
        a,
      );
    if (!cell) return;
    const [name, command] = pick([...Object.entries(TABLE_TOOLS), ['Header', toggleHeader]], b);
    const axis = { 'Delete row': 'row', 'Delete column': 'column' }[name];
    const acts = command(tab.before(cell.words[0]).text.state);
    tab.run(command);
    const end = (one) => one[axis] + one[`${axis}Span`];
    const gone = axis && acts ? table.cells.filter((one) => one[axis] >= cell[axis] && end(one) <= end(cell)) : [];
    return { removed: textsOf(gone.flatMap(({ words }) => words)) };
  },
  swap({ tab, a }) {
    const word = pick(
      tab.wholeWords().filter(({ alternative }) => alternative),
      a,
    );
    if (!word) return;
    tab.run(swapAlternative(word.id));
    return { removed: [word.text], added: word.alternative.split(' ') };
  },
  arrange({ tab, page, b }) {
    const rival = pick(
      page.diagnoses.flatMap(({ rivals = [] }) => rivals),
      b,
    );
    tab.change((blocks) => arranged(blocks, rival ? editable(rival.blocks) : tab.text.read) ?? blocks);
  },
  async switchGrid({ tab, word, read }) {
    const { block } = blockTools.caretBlock(tab.before(word).text.state);
    const kind = block.kind === 'preformatted' ? 'table' : 'preformatted';
    const reading = await read(kind === 'table' ? 'readAsTable' : 'readAsPrinted', grown(block.box, 3));
    tab.change((blocks) => withBlockAs(blocks, block, kind, reading));
  },
  async readTable({ tab, page, a, b, read }) {
    const at = a % page.blocks.length;
    const region = grown(boxAround(page.blocks.slice(at, at + 1 + (b % 3))), 4);
    const reading = await read('readAsTable', region);
    const isEmpty = !allWords(tab.text.placed).some(({ typed, box }) => !typed && holdsCentre(region, box));
    tab.change((blocks) => withTableRead(blocks, region, reading));
    return { added: isEmpty ? textsOf(allWords(editable(reading))) : [] };
  },
  /** By real OCR, so only a few boxes are drawn on each page. Their edges cut words. */
  async readBox({ tab, page, a, read }) {
    const original = allWords(editable(page.blocks));
    const [x0, y0, x1, y1] = original[Math.floor(((a % 5) / 5) * original.length)].box;
    const region = [x0 + 2, y0 - 1, x1 + 47, y1 + 1];
    const reading = editable(await read('readRegion', aroundWholeWords(region, original)));
    const placed = allWords(tab.text.placed).filter(({ typed }) => !typed);
    // OCR may make one word of two. It then counts as inside the box if the larger of them is.
    const isInside = ({ box }) => holdsCentre(region, box);
    const [added, passed] = [true, false].map((wanted) =>
      allWords(reading).filter((word) => isInside(mostCovered(placed, word.box) ?? word) === wanted),
    );
    const removed = placed.filter((word) => isInside(word) && !passed.some(({ box }) => holdsCentre(box, word.box)));
    tab.change((blocks) => withRegionRead(blocks, region, reading));
    return { removed: textsOf(removed), added: textsOf(added) };
  },
  async readPage({ tab, read }) {
    const [removed, reading] = [textsOf(tab.words()), editable(await read('readAgain'))];
    tab.text.apply(tab.text.replacing(reading));
    return { removed, added: textsOf(allWords(reading)) };
  },
  discard({ tab }) {
    const [removed, under] = [textsOf(tab.words()), tab.text.replacedDrafts.at(-1)];
    tab.text.apply(tab.text.discarding());
    return { removed, added: textsOf(allWords(under ? editable(under) : tab.text.read)) };
  },
};
const OFTEN = [
  'swap',
  'typeAfter',
  'typeAtStart',
  'retype',
  'deleteWord',
  'tableTool',
  'arrange',
  'readTable',
  'readBox',
];
const NAMES = [...Object.keys(ACTS), ...OFTEN, ...Array(7).fill('undo'), ...Array(3).fill('redo'), 'nameGlyph'];

const snapshot = (tab) => new Map(tab.words().map(({ id, text, struck }) => [id, { text, struck: !!struck }]));

/** A step back or forward undoes its own changes, except to words that have been changed again since. */
function stepped(now, from, to) {
  const [same, result] = [(a, b) => a?.text === b?.text && a?.struck === b?.struck, new Map(now)];
  for (const id of new Set([...from.keys(), ...to.keys()]))
    if (same(now.get(id), from.get(id))) result.set(id, to.get(id));
  return [...result.values()].flatMap((word) => word?.text ?? []);
}

test.each([
  ['lists and a table', () => writePdf([terms])],
  ['tangled columns', () => writePdf([tangledLists])],
  ['rows far apart', () => writePdf([farApart])],
  ['an unnamed glyph', withUnnamedGlyph],
  ['a scan that the engines dispute', () => writePdf([overprintedAmounts])],
])('two tabs leave exactly the words that were read and typed, less those deleted: %s', async (_, file) => {
  const { docs, db } = await workspace({ 'page.pdf': file() });
  await audit(docs, { db, jobs: 1 });
  const { call, find } = await reviewer(db);
  const [id] = await find();
  const page = await call('page', { id });
  const readings = new Map();
  async function read(way, box) {
    const key = `${way} ${box} ${(await call('page', { id })).doubtfulGlyphs.length}`;
    if (!readings.has(key)) readings.set(key, await call(way, { id, box, languages: LANGUAGES, ocr: 'never' }));
    return readings.get(key);
  }
  const halves = new Set(['nance', ...textsOf(allWords(page.blocks).filter(({ before }) => before === ''))]);

  async function play(steps) {
    while (await call('undo'));
    await call('saveDraft', { id, blocks: null });
    const tabs = [tabOn(page), tabOn(page)].map((tab) => ({
      ...tab,
      past: [],
      future: [],
      wholeWords: () => tab.words().filter(({ text }) => !/^(?:mainte-?|nance)$/.test(text)),
    }));
    let stored = page;
    let expected = bag(textsOf(tabs[0].words()));

    for (const [count, [who, name, a, b]] of steps.entries()) {
      const tab = tabs[who];
      const [before, { doc }] = [snapshot(tab), tab.text.state];
      if (name === 'undo' || name === 'redo') {
        const [source, target] = name === 'undo' ? [tab.past, tab.future] : [tab.future, tab.past];
        const step = source.pop();
        tab.run(name === 'undo' ? undo : redo);
        if (step) target.push(step.toReversed());
        if (step) expected = bag(stepped(before, step[1], step[0]));
      } else if (name === 'nameGlyph') {
        const [glyph] = stored.doubtfulGlyphs;
        if (!glyph) continue;
        await call('fixGlyphs', { id, fixes: { [glyph.key]: 'b' } });
        const named = new Map(
          allWords(editable((await call('page', { id })).blocks)).map((word) => [word.id, word.text]),
        );
        const wrong = new Map(allWords(editable(page.blocks)).map((word) => [word.id, word.text]));
        for (const words of [before, ...tabs.flatMap(({ past, future }) => [...past, ...future].flat())])
          for (const [key, word] of words) if (word.text === wrong.get(key)) word.text = named.get(key);
        expected = bag(textsOf([...before.values()]));
      } else {
        const word = pick(tab.wholeWords(), a);
        if (!word) continue;
        const depth = tab.text.steps.back;
        const { removed = [], added = [] } =
          (await ACTS[name]({ tab, page, word, a, b, read, fresh: `typed${count}` })) ?? {};
        expected = bag([...without(expected, bag(removed)), ...added]);
        expect(tab.text.steps.back - depth, `${name} is one step`).toBe(Number(tab.text.state.doc !== doc));
        if (tab.text.state.doc !== doc) [tab.past, tab.future] = [[...tab.past, [before, snapshot(tab)]], []];
      }

      if (tab.text.state.doc !== doc) {
        const { draft: blocks, replacedDrafts } = tab.text.stored;
        expect(await call('saveDraft', { id, seen: stored, blocks, replacedDrafts })).not.toBeNull();
      }
      stored = JSON.parse(JSON.stringify(await call('page', { id })));
      for (const one of tabs) {
        if (one === tab && name !== 'nameGlyph') one.text.see(stored);
        else one.text.follow(stored);
        one.text.state.doc.check();
        const words = one.words();
        expect(bag(textsOf(words)), `after ${name}`).toEqual(expected);
        expect(new Set(words.map((word) => word.id)).size, 'each has its own id').toBe(words.length);
        const glued = one.text.editable
          .flatMap(listsOf)
          .flatMap((list) => list.words.slice(1).filter((word) => word.before === ''));
        expect(
          textsOf(glued).filter((text) => !halves.has(text)),
          `run together by ${name}`,
        ).toEqual([]);
      }
    }

    const { correction, editable: blocks } = tabs[0].text;
    await call('correct', { id, blocks: correction, source: 'reviewer' });
    const [{ text }] = await recordsOf(db, { keepFurniture: true });
    const exported = text.replace(/\[(?:struck out|formula): |\]/g, ' ').split(/\s+/);
    const letters = (texts) => bag(texts.flatMap((one) => one.split(/(?<=mainte-?)(?=nance)|(?<=.)(?=nance$)/)));
    expect(letters(exported)).toEqual(
      letters(blocks.flatMap(listsOf).flatMap(({ words }) => joinWords(words).split(/\s+/))),
    );
  }

  const step = fc.tuple(fc.nat(1), fc.constantFrom(...NAMES), fc.nat(999), fc.nat(999));
  await fc.assert(fc.asyncProperty(fc.array(fc.noBias(step), { minLength: 1, maxLength: 40, size: 'max' }), play), {
    seed: SEED,
    numRuns: RUNS,
  });
});
