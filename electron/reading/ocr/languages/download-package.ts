import { exec } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import registryUrl from 'registry-url';

/** In milliseconds: 30 MB over a slow line. */
const DEADLINE = 600_000;

const run = promisify(exec);

interface Packument {
  'dist-tags'?: { latest?: string };
  versions?: Record<string, { dist?: { tarball?: string; integrity?: string } }>;
}

/** A package's latest tarball, checked against the registry's hash. The name must be safe in a shell. */
export async function downloadPackage(name: string): Promise<Buffer> {
  const hasNpm = await run('npm --version').then(Boolean, () => false);
  return hasNpm ? packWithNpm(name) : fetchPackage(name, registryUrl());
}

/** npm knows the user's registry, proxy, certificates and log-in, and checks the hash itself. */
async function packWithNpm(name: string): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), 'inkcheck-language-'));
  try {
    await run(`npm pack ${name} --ignore-scripts --fetch-retries=0`, { cwd: folder, timeout: DEADLINE });
    const [tarball = ''] = await readdir(folder);
    return await readFile(join(folder, tarball));
  } catch (cause) {
    const code = /npm (?:error|ERR!) code (\S+)/.exec(String(cause))?.[1];
    throw new Error(code === 'E404' ? `the registry has no ${name}` : `npm failed (${code ?? 'no answer'})`, { cause });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** For the desktop app on a machine without npm. */
async function fetchPackage(name: string, registry: string): Promise<Buffer> {
  const listing = await get(`${registry.replace(/\/$/, '')}/${name.replace('/', '%2f')}`, name);
  const { 'dist-tags': tags, versions } = (await listing.json()) as Packument;
  const { tarball, integrity } = versions?.[tags?.latest ?? '']?.dist ?? {};
  if (!tarball || !integrity) throw new Error(`the registry lists no file and checksum for ${name}`);
  const bytes = Buffer.from(await (await get(tarball, name)).arrayBuffer());
  const hash = `sha512-${createHash('sha512').update(bytes).digest('base64')}`;
  if (!integrity.split(/\s+/).includes(hash)) throw new Error('the file does not match its checksum');
  return bytes;
}

async function get(address: string, name: string): Promise<Response> {
  const response = await fetch(address, { signal: AbortSignal.timeout(DEADLINE) }).catch((cause: unknown) => {
    throw new Error(`${new URL(address).host} did not answer`, { cause });
  });
  if (response.status === 404) throw new Error(`the registry has no ${name}`);
  if (!response.ok) throw new Error(`the registry answered with status ${response.status}`);
  return response;
}
