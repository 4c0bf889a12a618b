// Inkcheck's one way out to the network: through the user's proxy, and trusting the system's certificates.
import { existsSync, readFileSync } from 'node:fs';
import { getCACertificates } from 'node:tls';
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

async function throughEnvironmentProxy(url: string, request: NetworkRequest): Promise<Response> {
  const { Agent, EnvHttpProxyAgent, fetch } = await import('undici');
  const trust = { ca: certificates() };
  // An agent serves one request, so it keeps no connection open.
  const options = { headersTimeout: 0, bodyTimeout: 0, pipelining: 0, connect: trust };
  // A page that is meant for a model on this machine must not pass through a proxy.
  const proxy = isLocalEndpoint(url) ? undefined : proxyFor(new URL(url));
  // With `proxyTls`, undici would speak TLS to a SOCKS proxy too.
  const proxyTls = proxy && /^https:/i.test(proxy) ? trust : undefined;
  // Many proxies open tunnels only to port 443, so plain HTTP is forwarded instead.
  const proxying = { httpProxy: proxy, httpsProxy: proxy, requestTls: trust, proxyTls, proxyTunnel: false };
  const dispatcher = proxy ? new EnvHttpProxyAgent({ ...options, ...proxying }) : new Agent(options);
  return (await fetch(url, { ...request, dispatcher })) as unknown as Response;
}

/** The variable as curl reads it, in the form that undici takes. Its SOCKS agent always lets the proxy look names up. */
function proxyFor({ protocol }: URL): string | undefined {
  const names = [...(protocol === 'https:' ? ['https_proxy', 'HTTPS_PROXY'] : []), 'http_proxy', 'HTTP_PROXY'];
  const name = names.find((one) => process.env[one]?.trim());
  if (!name) return undefined;
  const value = process.env[name]!.trim();
  const address = value.includes('://') ? value.replace(/^socks5h:/i, 'socks5:') : `http://${value}`;
  if (/^(?:https?|socks5?):$/.test(URL.parse(address)?.protocol ?? '')) return address;
  // The value may hold a password.
  throw Object.assign(new Error(`${name} is not the address of an HTTP or SOCKS 5 proxy`), { code: 'EPROXYADDRESS' });
}

function certificates(): string[] {
  // A fuse makes the installed app drop NODE_EXTRA_CA_CERTS, so its command passes the file under this name.
  const extra = process.env.INKCHECK_CA_CERTS;
  const own = extra && existsSync(extra) ? [readFileSync(extra, 'utf8')] : [];
  return [...getCACertificates('default'), ...getCACertificates('system'), ...own];
}
