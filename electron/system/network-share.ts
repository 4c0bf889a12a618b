// SQLite's locks and shared memory do not hold across machines, so a database on a share can be damaged.
import { execFile } from 'node:child_process';
import { readFile, realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { promisify } from 'node:util';

const REMOTE_TYPES =
  /^(?:nfs4?|cifs|smb3|smbfs|afpfs|webdav|davfs|afs|9p|ceph|lustre|gpfs|beegfs|glusterfs|fuse\.(?:sshfs|rclone|s3fs|glusterfs|ceph-fuse|gvfsd-fuse))$/;

/** In milliseconds. A share that hangs must not hold up the audit for the sake of a warning. */
const PATIENCE_MS = 2000;

interface Mount {
  point: string;
  type: string;
}

/** Lines of Linux's `/proc/self/mounts`, or of what `mount` prints on macOS. */
function mountsIn(table: string): Mount[] {
  const unescaped = (text: string): string =>
    text.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));
  return table.split('\n').flatMap((line) => {
    const [, point, type] = / on (\/.*) \(([^,)]+).*\)$/.exec(line) ?? /^\S+ (\S+) (\S+)/.exec(line) ?? [];
    return point && type ? { point: unescaped(point), type } : [];
  });
}

/** `path` is a real path. The deepest mount that holds it decides, and of two at one point the later. */
export function isRemote(path: string, mountTable: string): boolean {
  if (/^\\\\(?![?.]\\[a-z]:)/i.test(path)) return true;
  const holding = mountsIn(mountTable).filter(({ point }) => `${path}/`.startsWith(point.replace(/\/?$/, '/')));
  return REMOTE_TYPES.test(holding.sort((a, b) => a.point.length - b.point.length).at(-1)?.type ?? '');
}

async function mountTable(): Promise<string> {
  if (process.platform === 'linux') return readFile('/proc/self/mounts', 'utf8');
  // On Windows the real path of a mapped drive names its server.
  if (process.platform === 'win32') return '';
  return (await promisify(execFile)('/sbin/mount', { timeout: PATIENCE_MS })).stdout;
}

/** Undefined for a local disk, and in doubt. The database need not exist yet. */
export async function networkShareWarning(database: string): Promise<string | undefined> {
  try {
    const real = await realpath(database).catch(() => realpath(dirname(resolve(database))));
    if (!isRemote(real, await mountTable())) return undefined;
  } catch {
    return undefined;
  }
  return `${database} is on a network share, where a database can be damaged, above all if two machines use it. Keep databases on a local disk, and put backups on the share.`;
}
