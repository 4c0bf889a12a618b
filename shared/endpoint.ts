import { InkcheckError } from './errors.ts';

/**
 * Whether a request to this address stays on the machine. It judges the spelling alone, so any address that it is
 * unsure of counts as remote, and the user is asked.
 */
export function isLocalEndpoint(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, hostname } = new URL(url);
  return /^https?:$/.test(protocol) && /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}

function parsedChatUrl(endpoint: string): URL | undefined {
  const url = URL.parse(endpoint);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  const base = url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
  url.pathname = `${base || '/v1'}/chat/completions`;
  return url;
}

export function chatUrl(endpoint: string): URL {
  const url = parsedChatUrl(endpoint);
  if (!url) throw new InkcheckError('The endpoint is not a web address. Give one such as http://localhost:11434/v1.');
  return url;
}

/** The API's base in one spelling, and without what can carry a secret: a query, or a name before the host. */
export const addressOf = (url: URL): string => url.origin + url.pathname.replace(/\/chat\/completions$/, '');

export function isSameAddress(endpoint: string, address: string): boolean {
  const url = parsedChatUrl(endpoint);
  return url !== undefined && addressOf(url) === address;
}
