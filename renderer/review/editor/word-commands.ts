// Changes to one word.
import type { Command, EditorState } from 'prosemirror-state';
import { joinWords } from '../../../shared/blocks.ts';
import { allWords, newId, spaced } from '../../../shared/editing/identity.ts';
import { mapLists } from '../../../shared/word-lists.ts';
import { caretBlock } from './block-commands.ts';
import { asTool, rewrite } from './editor-state.ts';
import { markOf, wordOf, type WordTraits } from './schema.ts';
import { findWord, toBlocks } from './to-blocks.ts';
import { MARKED } from './typing.ts';

/** The word that the caret is in or beside, or that the selection starts with. */
export function caretWord({ selection: { $from, empty } }: EditorState): WordTraits | undefined {
  const [before, after] = [wordOf($from.nodeBefore), wordOf($from.nodeAfter)];
  return empty ? (before ?? after) : (after ?? before);
}

const toggling =
  (trait: 'struck' | 'label', wordIn: (state: EditorState) => WordTraits | undefined): Command =>
  (state, dispatch) => {
    const word = wordIn(state);
    if (!word || !dispatch) return word !== undefined;
    const { from, to } = findWord(state.doc, word.id)!;
    const { [trait]: was, ...rest } = word;
    dispatch(asTool(state.tr.addMark(from, to, markOf(was ? rest : { ...rest, [trait]: true }))).setMeta(MARKED, true));
    return true;
  };

export const toggleStrike = toggling('struck', caretWord);

export const itemOpening = (state: EditorState): WordTraits | undefined =>
  caretBlock(state).block.kind === 'list-item' ? wordOf(state.selection.$from.parent.firstChild) : undefined;

/** Makes the first word of an item its label, or gives the item a bullet again. */
export const toggleLabel = toggling('label', itemOpening);

/** Takes the other engine's reading of a word. What stood there becomes the alternative, so a second swap is the way back. */
export const swapAlternative =
  (id: string | undefined): Command =>
  (state, dispatch) => {
    const blocks = toBlocks(state.doc);
    const old = allWords(blocks).find((word) => word.id === id);
    const [first, ...rest] = old?.alternative?.match(/\S+/g) ?? [];
    if (!old || !first) return false;
    const { confidence: _, alternative: __, ...word } = old;
    const swapped = mapLists(blocks, ({ words }) => {
      const at = words.indexOf(old);
      if (at < 0) return words;
      // Letters that were typed onto its front were a correction of the same word.
      const front = old.before === '' && words[at - 1]?.typed ? [words[at - 1]!] : [];
      // Where the other engine read several words, undo is the way back.
      const back = rest.length === 0 && { alternative: joinWords([...front, old]) };
      const opening = spaced({ ...word, text: first, ...back }, (front[0] ?? old).before);
      const others = rest.map((text) => spaced({ ...word, text, id: newId() }));
      return words.toSpliced(at - front.length, front.length + 1, opening, ...others);
    });
    dispatch?.(rewrite(state.tr, swapped));
    return true;
  };
