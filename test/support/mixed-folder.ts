// An audit with pages of each group, for the steps that end it.
import { audit } from '../../electron/library/index.ts';
import { USUAL_GOAL } from '../../shared/spot-check/plan.ts';
import { reviewer } from './audits.ts';
import { RARE_LETTER, withDoubtfulGlyph } from './faulty-pages.ts';
import { pdfOf, workspace } from './folders.ts';
import { writePdf } from './make-pdf.ts';

export const tablePage = (number) => (page) => {
  const rows = [
    ['Part', 'Price', 'Stock'],
    ['Bolt', '0.12', `${number}`],
    ['Nut', '0.03', '75'],
    ['Washer', '0.01', '310'],
  ];
  rows.forEach((cells, row) =>
    cells.forEach((text, column) => {
      page.text(text, 78 + 120 * column, 136 + 24 * row);
      page.raw(`${72 + 120 * column} ${698 - 24 * row} 120 24 re S`);
    }),
  );
};

export const letters = (pages) =>
  pdfOf(...Array.from({ length: pages }, (_, at) => `This is letter number ${at + 100} of the series.`));

export const mixedFiles = (plain = 40) => ({
  'letters.pdf': letters(plain),
  'prices.pdf': writePdf([1, 2, 3].map(tablePage)),
  'doubt.pdf': withDoubtfulGlyph(`The ship is at the har${RARE_LETTER}our today.`),
});

/** It takes 30 of the 40 plain pages, and all the tables. */
export const LOOSE_GOAL = { ...USUAL_GOAL, limit: 0.1 };

export async function mixedAudit(files = mixedFiles()) {
  const place = await workspace(files);
  const again = (options = {}) => audit(place.docs, { db: place.db, jobs: 1, ocr: 'never', ...options });
  await again();
  return { ...place, again, ...(await checker(place.db)) };
}

/** A reviewer, with what a spot check needs. */
export async function checker(db) {
  const session = await reviewer(db);
  const { call, find } = session;
  async function decideAll(ids, decision, note) {
    for (const id of ids) await call('decide', { id, decision, note });
  }
  return {
    ...session,
    decideAll,
    latest: async () => (await call('spotChecks')).latest,
    draw: (goal = LOOSE_GOAL) => call('drawSpotCheck', { goal }).then(() => find({ spotCheck: 'open' })),
  };
}
