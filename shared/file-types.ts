// What Inkcheck takes a file for, by its name.

export const PICTURE_EXTENSIONS: ReadonlySet<string> = new Set(['png', 'jpg', 'jpeg', 'tif', 'tiff']);

/** They have no pages of their own. Office files are ZIPs too, and are not among them. */
const CONTAINER_EXTENSIONS: ReadonlySet<string> = new Set(['zip', 'eml', 'msg']);

export type FileKind = 'pdf' | 'picture' | 'container' | 'other';

/** In lower case, without the dot. A name that only starts with a dot has none. */
export const extensionOf = (path: string): string => /[^/]\.([^./]*)$/.exec(path)?.[1]!.toLowerCase() ?? '';

export function kindOf(path: string): FileKind {
  const extension = extensionOf(path);
  if (extension === 'pdf') return 'pdf';
  return PICTURE_EXTENSIONS.has(extension) ? 'picture' : CONTAINER_EXTENSIONS.has(extension) ? 'container' : 'other';
}

/** Of files that are counted by extension. */
export const picturesAmong = (counts: Record<string, number>): number =>
  [...PICTURE_EXTENSIONS].reduce((sum, extension) => sum + (counts[extension] ?? 0), 0);
