import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { joinWords, type Word } from '../../../shared/blocks.ts';
import { rewriteWords } from '../../../shared/corrections.ts';
import type { Box } from '../../../shared/geometry.ts';
import type { Spot } from '../spots.ts';

export interface Pointing {
  spot: Spot | undefined;
  onSpot(spot: Spot): void;
}

interface Props extends Pointing {
  label: string;
  words: Word[];
  box: Box;
  className?: string;
  onChange(words: Word[]): void;
  onFocus(): void;
}

/** Edits words as plain text, and keeps the caret and the picture pointing at the same word. */
export function WordsField({ label, words, box, className, spot, onSpot, onChange, onFocus }: Props): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  // Every change is compared with these, so a word that is deleted and typed again gets its box back.
  const [original] = useState(words);
  const [text, setText] = useState(() => joinWords(words));
  const ranges = (): [Word, number, number][] => {
    let end = 0;
    return words.map((word) => {
      const start = Math.max(end, text.indexOf(word.text, end));
      return [word, start, (end = start + word.text.length)];
    });
  };

  const onNewSpot = useEffectEvent(() => {
    const range = spot?.word && !spot.fromCaret && ranges().find(([word]) => word.box === spot.word!.box);
    if (!range) return;
    field.current!.setSelectionRange(range[1], range[2]);
    field.current!.focus();
  });
  useEffect(() => onNewSpot(), [spot]);

  return (
    <textarea
      ref={field}
      aria-label={label}
      className={className}
      dir="auto"
      rows={1}
      spellCheck={false}
      value={text}
      onFocus={onFocus}
      onChange={({ target }) => {
        setText(target.value);
        onChange(rewriteWords(original, target.value, box));
      }}
      onSelect={({ currentTarget: { selectionStart } }) => {
        const word = ranges().findLast(([, start]) => start <= selectionStart)?.[0];
        if (word && word.box !== spot?.box) onSpot({ box: word.box, word, fromCaret: true });
      }}
    />
  );
}
