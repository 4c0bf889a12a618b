// A draft that the store could not take stays in the browser, until it is stored or the reviewer lets it go.
import type { Block } from '../../shared/blocks.ts';
import type { PageDetail } from '../../shared/review.ts';
import { notifyFailure } from '../app/Notices.tsx';
import { signal } from '../app/signal.ts';
import { TAB } from '../app/web-bridge.ts';

const PREFIX = 'typing ';

export interface KeptTyping extends Pick<PageDetail, 'id' | 'fingerprint' | 'file' | 'page'> {
  /** Its name in the browser's storage. Each tab has its own, so that none replaces another's. */
  key: string;
  database: string;
  blocks: Block[];
}

const keyOf = (database: string, { fingerprint }: PageDetail): string => `${PREFIX}${TAB} ${fingerprint} ${database}`;

/** Of the drafts that this tab still holds. */
const ownKeys = new Set<string>();

/** A browser may be set to refuse its storage. */
function othersTyping(): KeptTyping[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX) && !ownKeys.has(key))
      .map((key) => JSON.parse(localStorage.getItem(key)!) as KeptTyping);
  } catch {
    return [];
  }
}

/** What other tabs have kept, closed ones included. This tab still holds its own, and sends it when it can. */
export const keptTyping = signal(othersTyping());
window.addEventListener('storage', () => keptTyping.set(othersTyping()));

export function keepTyping(database: string, detail: PageDetail, blocks: Block[]): void {
  const [{ id, fingerprint, file, page }, key] = [detail, keyOf(database, detail)];
  try {
    localStorage.setItem(
      key,
      JSON.stringify({ key, database, id, fingerprint, file, page, blocks } satisfies KeptTyping),
    );
    ownKeys.add(key);
  } catch {
    notifyFailure(`The browser has no room to keep your typing on ${file}, page ${page}. Leave this tab open.`);
  }
}

export function forgetOwnTyping(database: string, page: PageDetail): void {
  const key = keyOf(database, page);
  if (ownKeys.delete(key)) localStorage.removeItem(key);
}

/** This tab no longer holds its drafts, so they are offered back like any others. */
export function disownTyping(): void {
  ownKeys.clear();
  keptTyping.set(othersTyping());
}

export function forgetTyping({ key }: KeptTyping): void {
  localStorage.removeItem(key);
  keptTyping.set(othersTyping());
}
