// The way to the service from a browser.
import type { AppEvent } from '../../shared/contract/app-state.ts';
import type { CallName, Reply } from '../../shared/contract/calls.ts';
import { signal } from './signal.ts';

export const LOST =
  'Inkcheck has stopped. Start it again; every decision so far is saved, and this browser keeps what you type.';

/** Tells this tab's own changes from those of others. */
export const TAB = Math.random().toString(36).slice(2);

export const connected = signal(true);

/** With the token, which is new each time that Inkcheck starts. */
let base = location.pathname;

/** `from` is the tab whose call caused the event. */
type News = { event: AppEvent; from?: string } | 'lost';

/** The host tells the other tabs of a call that `changes` something. */
export async function webCall(name: CallName, input: unknown, changes: boolean): Promise<Reply> {
  try {
    const address = `${base}call/${name}${changes ? `?from=${TAB}` : ''}`;
    const response = await fetch(address, { method: 'POST', body: JSON.stringify(input) });
    return response.ok ? ((await response.json()) as Reply) : { error: await response.text() };
  } catch {
    return { error: LOST };
  }
}

/** A tab that has just loaded tells the others on its port of the address, so those from before a restart go on there. */
export function webListen(listener: (event: AppEvent) => void): () => void {
  const addresses = new BroadcastChannel('address');
  let stop = listenAtBase(listener);
  const showAddress = (): void => history.replaceState(history.state, '', base);
  addresses.onmessage = ({ data }: MessageEvent<string>) => {
    if (data === base) return;
    stop();
    base = data;
    showAddress();
    stop = listenAtBase(listener);
    connected.set(true);
    listener({ type: 'changed' });
  };
  addresses.postMessage(base);
  window.addEventListener('popstate', showAddress);
  return () => {
    stop();
    addresses.close();
    window.removeEventListener('popstate', showAddress);
  };
}

/** A browser opens six connections to a host, so one tab holds the stream of events and passes them on to the rest. */
function listenAtBase(listener: (event: AppEvent) => void): () => void {
  const tabs = new BroadcastChannel(base);
  const stop = new AbortController();
  function hear(news: News): void {
    connected.set(news !== 'lost');
    if (news !== 'lost' && news.from !== TAB) listener(news.event);
  }
  function share(news: News): void {
    tabs.postMessage(news);
    hear(news);
  }
  function holdStream(): Promise<void> {
    const events = new EventSource(`${base}events`);
    events.onmessage = ({ data }: MessageEvent<string>) => share(JSON.parse(data) as News);
    // Whatever happened before the stream opened was missed.
    events.onopen = () => share({ event: { type: 'changed' } });
    events.onerror = () => share('lost');
    return new Promise((resolve) => stop.signal.addEventListener('abort', () => resolve(events.close())));
  }
  tabs.onmessage = ({ data }: MessageEvent<News>) => hear(data);
  navigator.locks.request(base, { signal: stop.signal }, holdStream).catch(() => undefined);
  return () => {
    stop.abort();
    tabs.close();
  };
}
