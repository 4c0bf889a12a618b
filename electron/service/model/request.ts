import { networkFetch } from '../../system/network.ts';

export interface Reply {
  status: number;
  headers: Headers;
  body: string;
}

/** A page's text is a few kilobytes. This stops a wrong address from filling the memory. */
const MAX_REPLY_BYTES = 8e6;

/**
 * Posts `json`, or gets if there is none. Follows no redirect, which could carry the page and the key to an address
 * that the user never agreed to.
 */
export async function requestJson(url: URL, apiKey: string, signal: AbortSignal, json?: object): Promise<Reply> {
  const { status, headers, body } = await networkFetch(url, {
    method: json ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    body: JSON.stringify(json),
    redirect: 'error',
    signal,
  });
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += part.length) > MAX_REPLY_BYTES) throw new Error('its reply is far too long for one page');
    parts.push(part);
  }
  return { status, headers, body: Buffer.concat(parts).toString() };
}
