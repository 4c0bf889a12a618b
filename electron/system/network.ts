// Inkcheck's one way out to the network: through the user's proxy, and trusting the system's certificates.
import { getCACertificates } from 'node:tls';
import type { Dispatcher } from 'undici';
import { isLocalEndpoint } from '../../shared/endpoint.ts';
import { codeOf, messageOf } from '../../shared/errors.ts';

export interface NetworkRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  /** Electron's `net.fetch` has no `manual`. */
  redirect?: 'follow' | 'error';
  /** The only time-out: a model on a processor can think for longer than `fetch` would wait. */
  signal?: AbortSignal;
}

export type Transport = (url: string, request: NetworkRequest) => Promise<Response>;

/** Chromium and undici name these in their messages only. */
const CODES: [RegExp, string][] = [
  [/redirect/i, 'EREDIRECT'],
  [/ERR_PROXY_|ERR_TUNNEL_|^Proxy response/, 'EPROXY'],
  [/ERR_CONNECTION_REFUSED/, 'ECONNREFUSED'],
  [/ERR_NAME_NOT_RESOLVED|ERR_INTERNET_DISCONNECTED/, 'ENOTFOUND'],
  [/ERR_CONNECTION_(?:RESET|CLOSED|ABORTED)|ERR_EMPTY_RESPONSE|other side closed/, 'ECONNRESET'],
  [/ERR_(?:CONNECTION_)?TIMED_OUT|Connect Timeout/, 'ETIMEDOUT'],
];

let transport: Transport = throughEnvironmentProxy;

/** The desktop app gives Chromium's network stack, which knows the system's proxy settings. */
export const setTransport = (replacement: Transport): void => void (transport = replacement);

/** Rejects with the signal's reason, or with an error whose `code` is the same under every transport. */
export async function networkFetch(url: string | URL, request: NetworkRequest = {}): Promise<Response> {
  try {
    return await transport(String(url), request);
  } catch (error) {
    request.signal?.throwIfAborted();
    let cause = error;
    while (cause instanceof Error && cause.cause) cause = cause.cause;
    const code = CODES.find(([pattern]) => pattern.test(messageOf(cause)))?.[1] ?? codeOf(cause);
    throw Object.assign(new Error(messageOf(cause), { cause: error }), { code });
  }
}

let agents: { direct: Dispatcher; proxied: Dispatcher } | undefined;

async function throughEnvironmentProxy(url: string, request: NetworkRequest): Promise<Response> {
  const { Agent, EnvHttpProxyAgent, fetch } = await import('undici');
  if (!agents) {
    const trust = { ca: [...getCACertificates('default'), ...getCACertificates('system')] };
    const options = { headersTimeout: 0, bodyTimeout: 0, connect: trust };
    // Many proxies open tunnels only to port 443, so plain HTTP is forwarded instead.
    const proxying = { requestTls: trust, proxyTls: trust, proxyTunnel: false };
    agents = { direct: new Agent(options), proxied: new EnvHttpProxyAgent({ ...options, ...proxying }) };
  }
  // A page that is meant for a model on this machine must not pass through a proxy.
  const dispatcher = isLocalEndpoint(url) ? agents.direct : agents.proxied;
  return (await fetch(url, { ...request, dispatcher })) as unknown as Response;
}
