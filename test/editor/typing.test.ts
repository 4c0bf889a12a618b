import * as fc from 'fast-check';
import { redo, undo } from 'prosemirror-history';
import { describe, expect, test } from 'vitest';
import { indent, joinBlock, setKind } from '../../renderer/review/editor/block-commands.ts';
import { backspace, enter } from '../../renderer/review/editor/keys.ts';
import { TABLE_TOOLS } from '../../renderer/review/editor/table-commands.ts';
import { COMPOSING } from '../../renderer/review/editor/typing.ts';
import { swapAlternative, toggleLabel } from '../../renderer/review/editor/word-commands.ts';
import { joinWords, wordsOfBlock } from '../../shared/blocks.ts';
import { paragraphAt, wordsOf } from '../../shared/corrections.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { ORDER, printed } from '../support/printed.ts';
import { item, lineOf, pageOf, tabOn } from './tab.ts';

const on = (...blocks) => tabOn(pageOf(blocks));
const saved = (tab) => tab.text.correction.flatMap(wordsOfBlock);
const kindsOf = (tab) => tab.text.correction.map(({ kind, words }) => `${kind} ${joinWords(words)}`);

test('the text says exactly what was typed, over whatever was selected, and each word has an id of its own', async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(6), fc.string({ unit: fc.constantFrom('a', '²', '猫', ' '), maxLength: 5 }));
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
      const tab = on(lineOf('the cat sat down'));
      let text = 'the cat sat down';
      for (const [at, length, typed] of edits) {
        const from = at % (text.length + 1);
        const to = Math.min(text.length, from + length);
        tab.select(1 + from, 1 + to);
        if (typed) tab.type(typed);
        else if (to > from) tab.run(backspace);
        text = text.slice(0, from) + typed + text.slice(to);
      }
      expect(tab.plain()).toBe(text.trim().replace(/ +/g, ' '));
      expect(new Set(tab.words().map(({ id }) => id)).size).toBe(tab.words().length);
      while (tab.text.steps.back > 0) tab.run(undo);
      expect(tab.text.stored.draft).toBeNull();
    }),
    { seed: 2 },
  );
});

describe('a word keeps its id and its box', () => {
  const line = lineOf('the c4t ofthe sat');
  const [the, cat, glued, sat] = line.words.map(({ box }) => box);

  test('when it is retyped, or deleted and typed again', () => {
    const tab = on(line);
    const { id } = tab.word('c4t');
    expect(tab.over('c4t').type('cat').word('cat')).toEqual({ id, text: 'cat', box: cat });
    expect(tab.over('cat').run(backspace).type('dog').word('dog')).toEqual({ id, text: 'dog', box: cat });
  });

  test('when words are typed in front of it, which have no place of their own', () => {
    const tab = on(line);
    const first = tab.word('the');
    tab.before('the').type('then ').after('sat').type(' down');
    expect(tab.word('the')).toEqual(first);
    expect([tab.word('then'), tab.word('down')]).toMatchObject([{ typed: true }, { typed: true, box: sat }]);
  });

  test('when a letter is typed onto its front, or a space into it', () => {
    const tab = on(line).before('c4t').type('s');
    tab.select(tab.rangeOf('ofthe').from + 2).type(' ');
    expect(saved(tab).map(({ text, box, typed }) => [text, box, typed])).toEqual([
      ['the', the, undefined],
      ['sc4t', cat, undefined],
      ['of', glued, undefined],
      ['the', glued, undefined],
      ['sat', sat, undefined],
    ]);
  });

  test('and a phrase that is typed over others is saved in their places', () => {
    const tab = on(line).over('c4t', 'sat').type('one two three');
    expect(saved(tab).map(({ box }) => box)).toEqual([the, cat, glued, sat]);
  });

  test('but a copy of it is a typed word', () => {
    const tab = on(line, lineOf('below', 50));
    const { from, to } = tab.rangeOf('sat');
    const { tr, doc } = tab.before('below').text.state;
    tab.text.apply(tr.insertText(' ').insert(tab.rangeOf('below').from, doc.slice(from, to).content));
    expect(tab.words().filter(({ text }) => text === 'sat')).toMatchObject([{ box: sat }, { typed: true }]);
  });
});

test('a respelt word stays struck out and is no longer in doubt, until that is undone', () => {
  const word = { text: 'f1ve', box: [0, 0, 40, 10], struck: true, confidence: 0.2, alternative: 'fiue' };
  const tab = on(paragraphAt(word.box, [word]))
    .over('f1ve')
    .type('five');
  expect(tab.words()).toEqual([{ id: expect.any(String), text: 'five', box: word.box, struck: true }]);
  expect(tab.run(undo).words()).toMatchObject([word]);
});

test('text that is being composed is stored, and is marked only when the composition ends', () => {
  const tab = on(lineOf('one two')).after('one').type(' ');
  tab.text.apply(tab.text.state.tr.insertText('ne').setMeta(COMPOSING, true));
  expect(toPlainText(tab.text.stored.draft)).toBe('one ne two');
  expect(tab.rangeOf('ne')).toBeUndefined();
  tab.text.apply(tab.text.state.tr);
  expect(tab.rangeOf('ne')).toEqual({ from: 5, to: 7 });
});

describe('the other engine’s reading', () => {
  const disputed = (block, text, alternative) => ({
    ...block,
    words: block.words.map((word) => (word.text === text ? { ...word, confidence: 0.5, alternative } : word)),
  });

  test('is swapped in as one step, which keeps the word’s id and box, and swaps back', () => {
    const tab = on(disputed(lineOf('pay 78.50 now'), '78.50', '73.50'));
    const { id, box } = tab.word('78.50');
    tab.after('now').type('!').run(swapAlternative(id));
    expect(tab.word('73.50')).toEqual({ id, box, text: '73.50', alternative: '78.50' });
    expect(tab.run(undo).word('78.50')).toMatchObject({ confidence: 0.5, alternative: '73.50' });
    expect(tab.plain()).toBe('pay 78.50 now!');
    expect(tab.run(redo).run(swapAlternative(id)).plain()).toBe('pay 78.50 now!');
    expect(swapAlternative(tab.word('pay').id)(tab.text.state)).toBe(false);
  });

  test('may be several words, replaces letters typed onto the front, and keeps columns', () => {
    const tab = on(
      disputed(lineOf('in 010'), '010', '2010 too'),
      disputed(printed(...ORDER), 'bolts', 'bolts-and-matching-nuts'),
    );
    const [year, bolts] = [tab.word('010'), tab.word('bolts')];
    tab.before(year).type('2').run(swapAlternative(year.id)).run(swapAlternative(bolts.id));
    const lines = tab.plain().split('\n');
    expect(lines[0]).toBe('in 2010 too');
    expect(lines[6].indexOf('5.10') + 4).toBe(lines[2].indexOf('37.20') + 5);
  });
});

describe('blocks', () => {
  const header = { ...lineOf('Report Sales fell'), kind: 'furniture', role: 'header' };

  test('the half that is split from a header is a paragraph, and so is one joined to a header', () => {
    const tab = on(header).before('Sales').run(enter);
    expect(kindsOf(tab)).toEqual(['furniture Report', 'paragraph Sales fell']);
    expect(tab.text.correction[0].box).toEqual(header.words[0].box);
    expect(kindsOf(tab.run(backspace))).toEqual(['paragraph Report Sales fell']);
  });

  test('deleting from a header into the text below leaves none of that text in the header', () => {
    const tab = on(header, lineOf('lost kept', 50)).over('fell', 'lost').run(backspace);
    expect(kindsOf(tab)).toEqual(['paragraph Report Sales kept']);
  });

  test('joining keeps the number of the second item, and splitting neither repeats one nor adds a bullet', () => {
    const tab = on(item('1.', 'one more', 0), item('2.', 'two', 20));
    expect(tab.before('2.').run(backspace).plain()).toBe('1. one more 2. two');
    expect(tab.run(enter).plain()).toBe('1. one more\n2. two');
    expect(tab.before('more').run(enter).plain()).toBe('1. one\nmore\n2. two');
  });

  test('a label is typed like any word, and stays through a change of kind', () => {
    const tab = on(item('1.', 'one', 0))
      .over('1.')
      .type('(a)');
    expect(tab.text.correction).toMatchObject([{ marker: '(a)', words: [{ text: 'one' }] }]);
    expect(tab.run(toggleLabel).plain()).toBe('- (a) one');
    expect(tab.run(setKind('heading2')).run(setKind('list-item')).plain()).toBe('(a) one');
  });

  test('a number that is typed into a new item is its label', () => {
    const tab = on(item('1.', 'one', 0))
      .after('one')
      .run(enter)
      .type('2. two')
      .run(enter)
      .type('so on');
    expect(tab.plain()).toBe('1. one\n2. two\n- so on');
  });

  test('items keep any depths, and each step of Indent is one level', async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.nat(4), { minLength: 1, maxLength: 7 }),
        fc.nat(),
        fc.boolean(),
        (depths, pick, deeper) => {
          const tab = on(...depths.map((depth, at) => ({ ...item('-', `w${at}`, 20 * at), depth })));
          const at = pick % depths.length;
          const depthsNow = () => tab.before(`w${at}`).text.correction.map(({ depth }) => depth);
          expect(depthsNow()).toEqual(depths);
          tab.run(indent(deeper ? 1 : -1));
          expect(depthsNow().slice(0, at + 1)).toEqual([
            ...depths.slice(0, at),
            Math.max(0, depths[at] + (deeper ? 1 : -1)),
          ]);
        },
      ),
      { seed: 5 },
    );
  });

  test('text as printed keeps its columns when it is saved, or joined to the block above', () => {
    expect(
      on(printed(...ORDER))
        .plain()
        .split('\n'),
    ).toEqual(ORDER);
    const tab = on(lineOf('Order'), printed(...ORDER)).before('Order');
    expect(tab.run(joinBlock(1)).plain().split('\n')).toEqual(['Order', ...ORDER]);
  });

  test('a table’s tool finds its cell although it tidies the spaces above the table', () => {
    const tab = on(lineOf('gone stays'), lineOf('cell', 50)).before('cell').run(setKind('table'));
    tab.over('gone').run(backspace).before('cell').run(TABLE_TOOLS['Row above']).type('new');
    expect(tab.plain()).toBe('stays\nnew\t\ncell\t\n\t');
  });

  test('after any edits of a table, every slot belongs to exactly one cell', async () => {
    const step = fc.tuple(fc.constantFrom(...Object.values(TABLE_TOOLS)), fc.nat());
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
        const tab = on(lineOf('word')).run(setKind('table'));
        for (const [tool, at] of steps) {
          const starts = [];
          tab.text.state.doc.descendants((node, pos) => void (node.isTextblock && starts.push(pos + 1)));
          tab.select(starts[at % starts.length]).run(tool);
        }
        const [{ rows, columns, cells }] = tab.text.correction;
        const slots = cells.flatMap(({ row, column, rowSpan, columnSpan }) =>
          Array.from(
            { length: rowSpan * columnSpan },
            (_, n) => (row + (n % rowSpan)) * columns + column + ~~(n / rowSpan),
          ),
        );
        expect(slots.sort((a, b) => a - b)).toEqual([...Array(rows * columns).keys()]);
      }),
      { seed: 3 },
    );
  });
});

test('a draft of an earlier release opens whole, and its words with borrowed boxes count as typed', () => {
  const line = lineOf('read more');
  const added = { text: 'added', box: line.words[0].box };
  const draft = [
    { ...line, words: line.words.toSpliced(1, 0, added) },
    paragraphAt(line.box, wordsOf('below', line.box)),
    item('3.', 'third', 40),
  ];
  const tab = tabOn(pageOf([line], { draft }))
    .after('third')
    .type('!');
  expect(tab.plain()).toBe('read added more\nbelow\n3. third!');
  expect(tab.words().flatMap(({ text, typed }) => (typed ? text : []))).toEqual(['added', 'below']);
});
