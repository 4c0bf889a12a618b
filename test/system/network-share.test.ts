import { expect, test } from 'vitest';
import { isRemote, networkShareWarning } from '../../electron/system/network-share.ts';
import { workspace } from '../support/folders.ts';

const LINUX = `/dev/sda1 / ext4 rw 0 0
auto /mnt/team\\040files autofs rw 0 0
files:/team /mnt/team\\040files nfs4 rw 0 0
tmpfs /mnt/team\\040files/cache tmpfs rw 0 0`;
const MAC = `/dev/disk3s1 on / (apfs, local, journaled)
//ann@files/team on /Volumes/team files (smbfs, nodev, nosuid, mounted by ann)`;

test.each([
  ['/mnt/team files/a.db', LINUX, true],
  ['/mnt/team files/cache/a.db', LINUX, false],
  ['/mnt/team files 2/a.db', LINUX, false],
  ['/Volumes/team files/a.db', MAC, true],
  ['/Users/ann/a.db', MAC, false],
  ['\\\\files\\team\\a.db', '', true],
  ['\\\\?\\C:\\audits\\a.db', '', false],
])('%s is told to be on a share or not', (path, mounts, remote) => {
  expect(isRemote(path, mounts)).toBe(remote);
});

test('a database on the local disk gets no warning', async () => {
  expect(await networkShareWarning((await workspace()).db)).toBeUndefined();
});
