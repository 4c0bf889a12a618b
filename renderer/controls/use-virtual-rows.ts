import { useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { type RefObject, useRef } from 'react';

/** Rows are fetched in blocks, so that scrolling by one row asks for nothing new. */
const BLOCK = 40;

export interface VirtualRows {
  scroller: RefObject<HTMLDivElement | null>;
  virtualizer: Virtualizer<HTMLDivElement, Element>;
  /** The ids of the rows in view, and some around them. */
  wanted: number[];
}

export function useVirtualRows(ids: readonly number[], rowHeight: number): VirtualRows {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: ids.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  const items = virtualizer.getVirtualItems();
  const first = Math.floor((items[0]?.index ?? 0) / BLOCK) * BLOCK;
  const last = Math.ceil(((items.at(-1)?.index ?? 0) + 1) / BLOCK) * BLOCK;
  return { scroller, virtualizer, wanted: ids.slice(first, last) };
}
