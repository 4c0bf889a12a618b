/** An entry of the file's outline that points to a page. Its text only finds a heading, and is never stored. */
export interface Bookmark {
  text: string;
  /** From 1. */
  level: number;
  /** In points from the top of the page, if it points to a height. */
  top?: number;
}
