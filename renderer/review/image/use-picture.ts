import { useQuery } from '@tanstack/react-query';
import { callQuery, useCall } from '../../app/queries.ts';

/** The longer side of the picture that shows first, and is fetched ahead. */
export const FIRST_PIXELS = devicePixelRatio > 1.25 ? 2200 : 1500;

const SHARPER_PIXELS = [3200, 5600];

/** The sharpest picture that has arrived, of those worth having when the page's longer side takes `shownPixels`. */
export function usePicture(id: number, shownPixels: number): { url: string | undefined; error: string | undefined } {
  const first = useCall('pagePicture', { id, pixels: FIRST_PIXELS });
  const needed = shownPixels * devicePixelRatio;
  const pixels = SHARPER_PIXELS.find((size) => size >= needed) ?? SHARPER_PIXELS.at(-1)!;
  const sharp = useQuery({
    ...callQuery('pagePicture', { id, pixels }),
    enabled: first.isSuccess && needed > FIRST_PIXELS * 1.05,
    placeholderData: (previous) => previous,
    gcTime: 0,
  });
  return { url: sharp.data ?? first.data, error: first.error?.message };
}
