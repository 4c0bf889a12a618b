// Where the user is in an audit. It lives in the browser's history, so that a reload and Back keep it.
import { useEffect, useState } from 'react';
import { FLAGGED, type QueueView } from '../review/queue/queue-view.ts';

export type Screen = 'overview' | 'review' | 'repairs' | 'compare';

export interface Route {
  screen: Screen;
  view: QueueView;
}

/** `replace` is for a small step, such as one more letter of a search, that Back should pass over. */
export type Go = (place: Route, how?: 'replace') => void;

interface Entry extends Route {
  database: string;
  /** The page in view is kept apart under this name, since a browser limits how often its history may change. */
  name: string;
}

const entryNow = (): Entry | null => history.state as Entry | null;

function restored(database: string): Route {
  const entry = entryNow();
  if (entry?.database !== database) return { screen: 'overview', view: FLAGGED };
  const page = Number(sessionStorage.getItem(entry.name));
  return { screen: entry.screen, view: { ...entry.view, jump: page ? { page } : undefined } };
}

export function rememberPage(id: number | undefined): void {
  const entry = entryNow();
  if (entry) sessionStorage.setItem(entry.name, String(id ?? 0));
}

export function usePlace(database: string): [Route, Go] {
  const [place, setPlace] = useState(() => restored(database));
  useEffect(() => {
    const restore = (): void => setPlace(restored(database));
    window.addEventListener('popstate', restore);
    return () => window.removeEventListener('popstate', restore);
  }, [database]);
  const go: Go = (next, how) => {
    const entry: Entry = { ...next, database, name: `page ${Math.random()}` };
    history[how === 'replace' ? 'replaceState' : 'pushState'](entry, '');
    setPlace(next);
  };
  return [place, go];
}
