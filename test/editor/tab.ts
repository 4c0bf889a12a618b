// The editor without a screen: the same document, commands and history that the review has.
import { closeHistory } from 'prosemirror-history';
import { TextSelection } from 'prosemirror-state';
import { rewrite } from '../../renderer/review/editor/editor-state.ts';
import { PageText } from '../../renderer/review/editor/page-text.ts';
import { findWord } from '../../renderer/review/editor/to-blocks.ts';
import { typeText } from '../../renderer/review/editor/typing.ts';
import { paragraphAt } from '../../shared/corrections.ts';
import { allWords } from '../../shared/editing/identity.ts';
import { boxAround } from '../../shared/geometry.ts';
import { toPlainText } from '../../shared/plain-text.ts';

export const pageOf = (blocks, more = {}) => ({
  blocks,
  source: 'text-layer',
  width: 595,
  height: 842,
  draft: null,
  replacedDrafts: [],
  ...more,
});

export function tabOn(page) {
  const text = new PageText(page);
  const tab = {
    text,
    words: () => allWords(text.editable),
    word: (wanted) => tab.words().find((word) => word.text === wanted),
    plain: () => toPlainText(text.correction),
    /** Of a word, or of the first with that text. */
    rangeOf: (word) => findWord(text.state.doc, (word.id ? word : tab.word(word)).id),
    select(from, to = from) {
      text.apply(closeHistory(text.state.tr.setSelection(TextSelection.create(text.state.doc, from, to))));
      return tab;
    },
    before: (word) => tab.select(tab.rangeOf(word).from),
    after: (word) => tab.select(tab.rangeOf(word).to),
    over: (first, last = first) => tab.select(tab.rangeOf(first).from, tab.rangeOf(last).to),
    /** A letter at a time. */
    type(letters) {
      for (const letter of letters) {
        const { from, to } = text.state.selection;
        // However slow the machine, the typist does not pause.
        text.apply(typeText(text.state, from, to, letter).setTime(1));
      }
      return tab;
    },
    run(command) {
      command(text.state, (tr) => text.apply(tr));
      return tab;
    },
    change(tool) {
      text.apply(rewrite(text.state.tr, tool(text.placed)));
      return tab;
    },
  };
  return tab;
}

/** A paragraph with a word every 50 points. */
export function lineOf(text, y = 0) {
  const words = text.split(' ').map((word, index) => ({ text: word, box: [index * 50, y, index * 50 + 40, y + 10] }));
  return paragraphAt(boxAround(words), words);
}

export function item(marker, text, y) {
  const { box, words } = lineOf(`${marker} ${text}`, y);
  return { kind: 'list-item', depth: 0, marker, box, words: words.slice(1) };
}
