/** A tagged PDF's structure element for one marked-content id. */
export interface Tag {
  /** Its place in the tags' reading order. */
  order: number;
  /** Standard roles from the root down, such as `['Document', 'Table', 'TR', 'TD', 'P']`. */
  roles: string[];
  /** The innermost table cell that holds it, with its row and its table. Each is a key that is unique on the page. */
  cell?: { table: string; row: string; id: string };
}
