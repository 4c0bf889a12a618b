import { type Command, TextSelection } from 'prosemirror-state';
import type { EditorView } from 'prosemirror-view';
import { type ReactElement, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { allWords } from '../../../shared/editing/identity.ts';
import type { Box } from '../../../shared/geometry.ts';
import { liesIn, regionsOf, type Spot } from '../spots.ts';
import type { BoxReading } from '../tools/use-box-reading.ts';
import type { Draft } from '../use-page.ts';
import { BlockTools } from './BlockTools.tsx';
import { decorationsOf } from './decorations.ts';
import { focusEditor, openView } from './open-view.ts';
import { findWord } from './to-blocks.ts';
import { caretWord } from './word-commands.ts';

interface Props {
  draft: Draft;
  doubted: readonly Box[];
  spot: Spot | undefined;
  onSpot(spot: Spot): void;
  onArrange: BoxReading['arrange'];
}

/** Keeps the caret and the picture pointing at the same word. */
export function Editor({ draft, doubted, spot, onSpot, onArrange }: Props): ReactElement {
  const { edits } = draft;
  const root = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);

  const onCaret = useEffectEvent(() => {
    const id = caretWord(edits.text.state)?.id;
    if (id === undefined || (spot?.fromCaret && id === spot.word?.id)) return;
    const word = allWords(edits.text.editable).find((one) => one.id === id);
    if (word) onSpot({ box: word.box, word, fromCaret: true });
  });

  useLayoutEffect(() => {
    const opened = openView(root.current!, edits, () => onCaret());
    view.current = opened.view;
    focusEditor();
    edits.apply(edits.text.state.tr.scrollIntoView());
    return opened.close;
  }, [edits]);

  const marked = spot && !spot.word ? spot : undefined;
  useLayoutEffect(() => {
    view.current!.setProps({ decorations: ({ doc }) => decorationsOf(doc, doubted, regionsOf(marked)) });
  }, [edits, doubted, marked]);

  useLayoutEffect(() => {
    if (!spot || spot.fromCaret) return;
    const inside = allWords(edits.text.editable).filter((word) => liesIn(regionsOf(spot), word));
    // As much of a region as fits, from its start.
    for (const word of spot.word ? [spot.word] : [inside.at(-1), inside[0]]) {
      const { doc, tr } = edits.text.state;
      const range = word && findWord(doc, word.id);
      if (!range) return;
      focusEditor();
      edits.apply(
        tr.setSelection(TextSelection.create(doc, range.from, spot.word ? range.to : range.from)).scrollIntoView(),
      );
    }
  }, [edits, spot]);

  function run(command: Command): void {
    focusEditor();
    draft.run(command);
  }

  return (
    <>
      <BlockTools state={edits.text.state} run={run} onArrange={onArrange} />
      <div ref={root} className="editor" />
    </>
  );
}
