import { protocol } from 'electron';
import { rendererFile } from '../service/renderer-files.ts';

const SCHEME = 'inkcheck';
const HOST = 'app';

export const APP_URL = `${SCHEME}://${HOST}/`;

export function isAppUrl(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

/** Before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function serveRenderer(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = isAppUrl(url) ? await rendererFile(new URL(url).pathname.slice(1)) : undefined;
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
  });
}
