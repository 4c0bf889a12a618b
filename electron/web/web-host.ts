// Serves the renderer and carries the contract to a browser on this machine.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { AppEvent } from '../../shared/contract/app-state.ts';
import { causeOf, codeOf, InkcheckError } from '../../shared/errors.ts';
import { readPreferences, savePreferences } from '../service/preferences.ts';
import { rendererFile, SECURITY_HEADERS } from '../service/renderer-files.ts';
import type { Service } from '../service/service.ts';

/** A bulk decision on a million pages takes 8 MB. */
const LARGEST_CALL_BYTES = 32e6;
/** Any port, since a tunnel may forward from another. A foreign name that resolves to loopback is refused. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/;

/** For reviews that run at the same time. */
const MOST_USUAL_PORTS = 8;

export interface WebHost {
  /** With the token. Whoever has it can do all that the app can. */
  url: string;
  close(): Promise<void>;
}

/** The open streams of events. */
type Streams = Set<ServerResponse>;

export async function startWebHost(service: Service, port = 0): Promise<WebHost> {
  // In the path rather than a cookie, which a browser would also send to every other port on this machine.
  const prefix = `/${randomBytes(24).toString('base64url')}/`;
  const streams: Streams = new Set();
  const server = createServer((request, response) => {
    if (!isOurs(request, prefix)) return refuse(response, 403, 'Open the address that inkcheck review printed.');
    answer(service, streams, request.url!.slice(prefix.length), request, response).catch(() =>
      refuse(response, 400, 'The request was not understood.'),
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : causeOf(error);
    throw new InkcheckError(`Port ${port} cannot be used: ${cause}. Choose another with --port.`);
  });
  const stopListening = service.listen((event) => tell(streams, event));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    async close() {
      stopListening();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** A browser keeps unsaved typing by the port, and an open tab hears only of its own. So a restart takes the same again. */
export async function startOnUsualPort(service: Service): Promise<WebHost> {
  const { ports } = readPreferences();
  for (const port of ports) {
    const host = await startWebHost(service, port).catch(() => undefined);
    if (host) return host;
  }
  const host = await startWebHost(service);
  await savePreferences({ ports: [...ports, Number(new URL(host.url).port)].slice(-MOST_USUAL_PORTS) });
  return host;
}

function isOurs({ headers: { host = '', origin }, url = '' }: IncomingMessage, prefix: string): boolean {
  const [given, wanted] = [Buffer.from(url.slice(0, prefix.length)), Buffer.from(prefix)];
  const hasToken = given.length === wanted.length && timingSafeEqual(given, wanted);
  return hasToken && LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function answer(
  service: Service,
  streams: Streams,
  address: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [route = '', query] = address.split('?');
  if (request.method === 'POST' && route.startsWith('call/')) {
    if (!(Number(request.headers['content-length']) <= LARGEST_CALL_BYTES)) {
      return refuse(response, 413, `A call must state its length, of at most ${LARGEST_CALL_BYTES / 1e6} MB.`);
    }
    const gone = new AbortController();
    response.on('close', () => response.writableEnded || gone.abort());
    const reply = await service.call(route.slice('call/'.length), await json(request), gone.signal);
    response.writeHead(200, { ...SECURITY_HEADERS, 'content-type': 'application/json' }).end(JSON.stringify(reply));
    // A tab gives its name with each call that changes something, so that the others can catch up.
    const from = new URLSearchParams(query).get('from');
    if (from) tell(streams, { type: 'changed' }, from);
  } else if (request.method === 'GET' && route === 'events') {
    response.writeHead(200, { ...SECURITY_HEADERS, 'content-type': 'text/event-stream' }).flushHeaders();
    streams.add(response.on('close', () => streams.delete(response)));
  } else {
    const file = request.method === 'GET' ? await rendererFile(route) : undefined;
    if (file) response.writeHead(200, file.headers).end(file.body);
    else refuse(response, 404, 'There is nothing here.');
  }
}

function tell(streams: Streams, event: AppEvent, from?: string): void {
  for (const stream of streams) stream.write(`data: ${JSON.stringify({ event, from })}\n\n`);
}

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { ...SECURITY_HEADERS, 'content-type': 'text/plain', connection: 'close' }).end(why);
}
