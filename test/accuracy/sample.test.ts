import { expect, test } from 'vitest';
import { KINDS } from '../../build/accuracy/documents/kinds.ts';
import { prove } from '../../build/accuracy/prove.ts';
import { nameOf } from '../../build/accuracy/report/figures.ts';
import { sampleOf } from '../../build/accuracy/samples.ts';
import { programsFor } from '../../build/accuracy/treatment.ts';
import { ROOT } from '../../build/launcher/prepare.js';
import { hasFont, onPath } from '../../build/programs.ts';
import { scratch } from '../support/folders.ts';

/** Lower it when a change mends one of these pages. Never raise it. */
const MOST_SILENT = 2;

/** Set in fonts that the tests install, so that every machine prints the same pages. */
function plainly(seed, treatment = { producer: 'chromium' }) {
  const sample = sampleOf(seed);
  const font = sample.document.look.font.length % 2 ? 'Liberation Serif' : 'Liberation Sans';
  const look = { ...sample.document.look, font, headingFont: font, monoFont: 'Liberation Mono' };
  return { ...sample, document: { ...sample.document, look }, treatment };
}

test.runIf(hasFont('Liberation Serif'))('no more pages of a seeded sample are silently wrong than before', async () => {
  const kinds = Object.keys(KINDS).filter((kind) => kind !== 'notice');
  const samples = kinds.flatMap((kind) => [plainly(`${kind}-1`), plainly(`${kind}-2`)]);
  const results = await prove(samples, scratch(), { checkout: ROOT });
  const silent = results
    .filter(({ verdict }) => verdict === 'silent')
    .map((page) => `${nameOf(page)}: ${page.faults[0].detail}`);
  expect(new Set(results.map(({ seed }) => seed)).size).toBe(samples.length);
  expect(silent.length, silent.join('\n')).toBeLessThanOrEqual(MOST_SILENT);
});

test.runIf(hasFont('Liberation Serif'))('a stroke in a photo is not taken for a figure 1', async () => {
  const [page] = await prove([plainly('brochure-1001015')], scratch(), { checkout: ROOT });
  expect(page).toMatchObject({ verdict: 'right', faults: [] });
});

const scans = ['jpeg', 'jpeg2000', 'ccitt', 'jbig2'].map((encoding) => {
  const scan = { dpi: 200, encoding, skew: 0.6, rotation: 0, blur: 0.3, noise: 6, layer: 'none' };
  const { document, ...sample } = plainly('letter-1', { producer: 'chromium', scan });
  const nodes = [{ kind: 'paragraph', text: 'The council paid 1,250.75 for the survey of the eastern warehouse.' }];
  return {
    ...sample,
    seed: encoding,
    document: { look: { ...document.look, paper: [420, 200], size: 12 }, pages: [{ nodes }] },
  };
});

test.skipIf(!scans.flatMap(({ treatment }) => programsFor(treatment)).every(onPath))(
  'scans in JPEG, JPEG 2000, CCITT and JBIG2 are read',
  async () => {
    const results = await prove(scans, scratch(), { checkout: ROOT });
    expect(results.map(({ seed, faults, record }) => [seed, record.source, faults])).toEqual(
      scans.map(({ seed }) => [seed, 'ocr', []]),
    );
  },
);
