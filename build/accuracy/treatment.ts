// What happens to a document on its way to the audit.
import { type Document, everyNode, spansOf, textsOf } from './documents/model.ts';
import type { Random } from './documents/random.ts';
import { fitsLatex } from './print/latex.ts';
import { fitsWriter } from './print/writer.ts';

export type Producer = 'chromium' | 'ghostscript' | 'libreoffice' | 'pdflatex';

export type Damage =
  'no-map' | 'shifted' | 'scrambled' | 'private-use' | 'digits' | 'one-letter' | 'doubled' | 'outlines';

export interface Scan {
  dpi: number;
  encoding: 'jpeg' | 'jpeg2000' | 'ccitt' | 'jbig2';
  /** In degrees. */
  skew: number;
  rotation: 0 | 90 | 180 | 270;
  /** In pixels. */
  blur: number;
  /** In grey levels of 255. */
  noise: number;
  /** Invisible text from an earlier OCR. */
  layer: 'none' | 'sound' | 'stale';
}

export interface Treatment {
  producer: Producer;
  damage?: Damage;
  scan?: Scan;
}

function randomScan(random: Random): Scan {
  const layer = random.weighted({ none: 10, sound: 1, stale: 1 });
  const straight = layer !== 'none';
  return {
    dpi: random.pick([150, 200, 200, 200, 240, 300, 300, 300]),
    encoding: random.weighted({ jpeg: 4, ccitt: 3, jbig2: 1, jpeg2000: 1 }),
    skew: straight || random.chance(0.3) ? 0 : random.between(-1.8, 1.8),
    rotation: !straight && random.chance(0.1) ? random.pick([90, 180, 270]) : 0,
    blur: random.between(0.2, 0.7),
    noise: random.int(2, 22),
    layer,
  };
}

export function treatmentOf(document: Document, random: Random): Treatment {
  const spans = everyNode(document.pages.flatMap(({ nodes }) => nodes))
    .flatMap(textsOf)
    .flatMap(spansOf);
  const hides = spans.some((span) => typeof span !== 'string' && span.kind === 'hidden');
  const fate = random.weighted({ sound: 21, damaged: 2, scanned: document.look.language === 'en' && !hides ? 2 : 0 });
  if (fate === 'scanned') return { producer: 'chromium', scan: randomScan(random) };
  if (fate === 'damaged') {
    return {
      producer: 'chromium',
      damage: random.pick([
        'no-map',
        'shifted',
        'scrambled',
        'private-use',
        'digits',
        'one-letter',
        'doubled',
        'outlines',
      ]),
    };
  }
  const producer = random.weighted<Producer>({ chromium: 11, ghostscript: 2, libreoffice: 4, pdflatex: 3 });
  const fits = producer === 'libreoffice' ? fitsWriter(document) : producer !== 'pdflatex' || fitsLatex(document);
  return { producer: fits ? producer : 'chromium' };
}

export function treatmentFeatures({ producer, damage, scan }: Treatment): string[] {
  if (!scan) return [`producer:${producer}`, ...(damage ? [`damage:${damage}`] : [])];
  const { dpi, encoding, skew, rotation, layer } = scan;
  const traits = [`dpi-${dpi}`, encoding, skew && 'skewed', rotation && 'turned', layer !== 'none' && `${layer}-layer`];
  return traits.filter(Boolean).map((trait) => `scan:${trait}`);
}

const SCAN_PROGRAMS = { jpeg: [], jpeg2000: ['opj_compress'], ccitt: ['ppm2tiff'], jbig2: ['ppm2tiff'] };
const PRODUCER_PROGRAMS = { chromium: [], ghostscript: ['gs'], libreoffice: ['soffice'], pdflatex: ['pdflatex'] };

/** Besides Chromium. */
export const programsFor = ({ producer, damage, scan }: Treatment): string[] => [
  ...PRODUCER_PROGRAMS[producer],
  ...(damage === 'outlines' ? ['gs'] : []),
  ...(scan ? ['pdftoppm', ...SCAN_PROGRAMS[scan.encoding]] : []),
];
