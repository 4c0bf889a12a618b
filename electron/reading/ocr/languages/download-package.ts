import { createHash } from 'node:crypto';
import pRetry, { AbortError } from 'p-retry';
import { codeOf, messageOf } from '../../../../shared/errors.ts';
import { networkFetch } from '../../../system/network.ts';

/** In milliseconds: 30 MB over a slow line. */
const DEADLINE = 600_000;
const RETRIES = { retries: 2, minTimeout: 500 };

interface Packument {
  'dist-tags'?: { latest?: string };
  versions?: Record<string, { dist?: { tarball?: string; integrity?: string } }>;
}

/** A package's latest tarball from the registry that npm is set to use, checked against that registry's hash. */
export async function downloadPackage(name: string, cancel?: AbortSignal): Promise<Buffer> {
  const signal = AbortSignal.any([AbortSignal.timeout(DEADLINE), ...(cancel ? [cancel] : [])]);
  const get = (address: string): Promise<Buffer> =>
    pRetry(() => getOnce(address, name, signal), { ...RETRIES, signal });
  const { default: registryUrl } = await import('registry-auth-token/registry-url.js');
  const listing = await get(`${registryUrl(name.split('/')[0]!)}${name.replace('/', '%2f')}`);
  const { 'dist-tags': tags, versions } = (await new Response(listing.toString())
    .json()
    .catch(() => ({}))) as Packument;
  const { tarball, integrity } = versions?.[tags?.latest ?? '']?.dist ?? {};
  if (!tarball || !integrity) throw new Error(`the registry lists no file and checksum for ${name}`);
  const bytes = await get(tarball);
  const hash = `sha512-${createHash('sha512').update(bytes).digest('base64')}`;
  if (!integrity.split(/\s+/).includes(hash)) throw new Error('the file does not match its checksum');
  return bytes;
}

async function getOnce(address: string, name: string, signal: AbortSignal): Promise<Buffer> {
  const { host } = new URL(address);
  const response = await networkFetch(address, { signal }).catch((cause: unknown) => {
    if (codeOf(cause) === 'EPROXY') throw new AbortError(`the proxy does not let requests through to ${host}`);
    if (codeOf(cause) === 'EPROXYADDRESS') throw new AbortError(messageOf(cause));
    if (/cert/i.test(messageOf(cause))) throw new AbortError(`this machine does not trust the certificate of ${host}`);
    throw new Error(`${host} did not answer`, { cause });
  });
  if (response.status === 404) throw new AbortError(`the registry has no ${name}`);
  const refusal = `the registry answered with status ${response.status}`;
  if (!response.ok) throw response.status < 500 ? new AbortError(refusal) : new Error(refusal);
  const bytes = await response.arrayBuffer().catch((cause: unknown) => {
    throw new Error(`the connection to ${host} was lost`, { cause });
  });
  return Buffer.from(bytes);
}
