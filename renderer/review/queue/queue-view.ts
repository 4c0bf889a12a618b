import type { Box } from '../../../shared/geometry.ts';
import type { PageFilter, PageOrder } from '../../../shared/page-filter.ts';

export interface QueueView {
  filter: PageFilter;
  order: PageOrder;
  /** A page to go to, and a place to mark on it. Each new object is a new request. */
  jump?: { page: number; mark?: Box };
}

/** `replace` is for a small step that Back should pass over. */
export type OnView = (view: QueueView, how?: 'replace') => void;

export const viewOf = (filter: PageFilter): QueueView => ({ filter, order: 'worst' });

export const FLAGGED = viewOf({ statuses: ['flagged'] });
