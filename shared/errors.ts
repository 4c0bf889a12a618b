/** A failure that the user can mend. Its message names the cause and the next step, and needs no stack trace. */
export class InkcheckError extends Error {
  override readonly name = 'InkcheckError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code ?? '');

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way',
  EIO: 'the disk reported an error',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'it does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of its path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the place is read-only',
};

/** An operating system's error in plain words, without the path. */
export const causeOf = (error: unknown): string => SYSTEM_CAUSES[codeOf(error)] ?? messageOf(error);
