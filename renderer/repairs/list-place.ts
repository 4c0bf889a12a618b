// Where the reviewer was in the list of repairs, for Back and for a reload.
export interface ListPlace {
  /** How many rows were asked for. */
  most?: number;
  scrollTop?: number;
  /** The key of the glyph whose example was opened. */
  opened?: string;
}

const nameOf = (database: string): string => `repairs ${database}`;

export const listPlaceIn = (database: string): ListPlace =>
  JSON.parse(sessionStorage.getItem(nameOf(database)) ?? '{}') as ListPlace;

export const keepListPlace = (database: string, changes: ListPlace): void =>
  sessionStorage.setItem(nameOf(database), JSON.stringify({ ...listPlaceIn(database), ...changes }));
