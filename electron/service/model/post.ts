// Not fetch: it gives up on a silent server after five minutes, and a model on a processor can take longer.
import { type IncomingHttpHeaders, type IncomingMessage, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A page's text is a few kilobytes. This stops a wrong address from filling the memory. */
const MAX_REPLY_BYTES = 8e6;

/** Follows no redirect, which could carry the page and the key to an address that the user never agreed to. */
export async function postJson(url: URL, json: unknown, apiKey: string, signal: AbortSignal): Promise<Reply> {
  const headers = { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const send = url.protocol === 'https:' ? httpsRequest : httpRequest;
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    send(url, { method: 'POST', headers, signal, agent: false }, resolve).on('error', reject).end(JSON.stringify(json));
  });
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of response as AsyncIterable<Buffer>) {
    if ((size += part.length) > MAX_REPLY_BYTES) throw new Error('its reply is far too long for one page');
    parts.push(part);
  }
  return { status: response.statusCode ?? 0, headers: response.headers, body: Buffer.concat(parts).toString() };
}
