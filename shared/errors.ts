/** A failure that the user can mend. Its message names the cause and the next step, and needs no stack trace. */
export class InkcheckError extends Error {
  override readonly name = 'InkcheckError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code ?? '');

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EAGAIN: 'the system is too busy',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way',
  EFBIG: 'the file is too large for the disk',
  EHOSTDOWN: 'its server is down',
  EINVAL: 'the system does not accept its name',
  EIO: 'the disk reported an error',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  EMFILE: 'too many files are open',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'it does not exist',
  ENOMEM: 'the machine is out of memory',
  ENOSPC: 'the disk is full',
  ENOTCONN: 'its drive is not connected',
  ENOTDIR: 'part of its path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the place is read-only',
  ESTALE: 'its network drive has lost it',
  ETIMEDOUT: 'its server does not answer',
};

/** An operating system's error in plain words, without the path. */
export function causeOf(error: unknown): string {
  // Node words the others as "CODE: cause, call 'path'".
  const worded = /^(?:E[A-Z]+|UNKNOWN): ([^,]+)/.exec(messageOf(error))?.[1];
  return SYSTEM_CAUSES[codeOf(error)] ?? worded ?? messageOf(error);
}

export const isSystemError = (error: unknown): boolean => /^(?:E[A-Z]+|UNKNOWN)$/.test(codeOf(error));

/** For an error that no nearer code has explained. */
export function plainMessageOf(error: unknown): string {
  if (!isSystemError(error)) return messageOf(error);
  return `${(error as { path?: string }).path ?? 'A file'} cannot be used: ${causeOf(error)}.`;
}

/** The words of V8, WebAssembly, the canvas and the system for it. Libraries pass on the message and lose the type. */
export const isOutOfMemory = (message: string): boolean =>
  /allocation failed|out of memory|(?:could not|cannot|failed to) allocate|\bOOM\b|ENOMEM|skia surface failed/i.test(
    message,
  );

/** These complete a sentence that starts with the page or the file. */
export const OUT_OF_MEMORY = 'needed more memory than was free';
export const TRIED_AGAIN = 'Close other programs or lower the number of jobs; the next audit tries it again.';

/** pdf.js, the canvas and OCR are loaded when they are first used, after a reader has reported ready. */
export const isBrokenInstallation = (error: unknown): boolean =>
  /MODULE_NOT_FOUND|ERR_DLOPEN_FAILED/.test(codeOf(error)) || messageOf(error).startsWith('Cannot find native binding');
