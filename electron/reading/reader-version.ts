/** Raise it when a change alters what a page reads as. The next audit then reads stored pages again. */
export const READER_VERSION = 1;
