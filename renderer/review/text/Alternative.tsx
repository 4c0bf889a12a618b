import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Word } from '../../../shared/blocks.ts';
import { KeyButton } from '../../controls/KeyButton.tsx';

/** In pixels, from the word and from the edges of the text. */
const GAP = 4;

interface Props {
  word: Word;
  typing: boolean;
  onSwap(): void;
}

/** The other engine's reading of a word, hung under it so that nothing moves. It lies in the text's scroller. */
export function Alternative({ word, typing, onSwap }: Props): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [element, scroller] = [root.current!, root.current!.parentElement!];
    function place(): void {
      const under = scroller.querySelector(`[data-id="${CSS.escape(word.id!)}"]`)?.getBoundingClientRect();
      element.hidden = !under;
      if (!under) return;
      const frame = scroller.getBoundingClientRect();
      const left = Math.min(under.left - frame.left, scroller.clientWidth - element.offsetWidth - GAP);
      const fitsBelow = under.bottom + GAP + element.offsetHeight <= frame.bottom;
      const top = fitsBelow ? under.bottom + GAP : under.top - GAP - element.offsetHeight;
      element.style.left = `${Math.max(0, left) + scroller.scrollLeft}px`;
      element.style.top = `${top - frame.top + scroller.scrollTop}px`;
    }
    place();
    const resized = new ResizeObserver(place);
    resized.observe(scroller);
    scroller.addEventListener('scroll', place, true);
    return () => {
      resized.disconnect();
      scroller.removeEventListener('scroll', place, true);
    };
  });
  return (
    <div ref={root} className="alternative" role="status">
      <KeyButton command={typing ? 'swapTyping' : 'swap'} hint="Swap this reading in" onClick={onSwap}>
        <span className="muted">or</span> <bdi>{word.alternative}</bdi>
      </KeyButton>
    </div>
  );
}
