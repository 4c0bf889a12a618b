import { useEffect, useState } from 'react';
import { useCall } from '../app/queries.ts';
import { FIRST_PIXELS } from './image/use-picture.ts';

/** Nobody reacts to a page sooner, so an earlier key was meant for the one before. Longer would hold up quick readers. */
const REACTION_MS = 250;

/** The pages that this window has shown, by id. */
export const shownPages = new Set<number>();

/** Whether the page's text and picture, or the reason that it has none, have been on the screen. */
export function useShown(id: number): boolean {
  const { isFetched } = useCall('pagePicture', { id, pixels: FIRST_PIXELS });
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (!isFetched) return undefined;
    let timer: number | undefined;
    // A hidden tab draws no frames.
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => {
        shownPages.add(id);
        setShown(true);
      }, REACTION_MS);
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [isFetched, id]);
  return shown;
}
