/** An entry of the file's outline that points to a page. Its text only finds a heading, and is never stored. */
export interface Bookmark {
  text: string;
  /** Its index among its siblings, after those of the entries above it. A level would not show whose child it is. */
  place: number[];
  /** In points from the top of the page, if it points to a height. */
  top?: number;
}
