// Scans whose text is known: folders of real ones, and the proving ground's.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Part, truthOf } from '../documents/truth.ts';
import { Printer } from '../print/printer.ts';
import { chooseSamples } from '../samples.ts';

export interface Transcribed {
  publisher: string;
  name: string;
  pdf: string;
  page: number;
  transcript: string;
}

/** `pdfs/NAME.pdf` has one page, and `truth/NAME.txt` its words in any order. */
export const transcribedIn = (folder: string): Transcribed[] =>
  readdirSync(join(folder, 'pdfs')).map((name) => ({
    publisher: basename(folder),
    name,
    pdf: join(folder, 'pdfs', name),
    page: 1,
    transcript: readFileSync(join(folder, 'truth', name.replace(/\.pdf$/, '.txt')), 'utf8'),
  }));

function textsOf(part: Part): string[] {
  if (part.kind === 'table') return [...part.head, ...part.body].flat().map(({ text }) => text);
  return part.kind === 'run' ? part.readings.slice(0, 1) : part.kind === 'code' ? part.lines : [part.linear];
}

/** The first page of each. */
export async function generatedScans(pages: number): Promise<Transcribed[]> {
  await using printer = new Printer();
  const scans: Transcribed[] = [];
  for (const sample of chooseSamples({ pages, from: 1, features: ['scan'] })) {
    const { flows, optional } = truthOf(sample.document.pages[0]!);
    const transcript = [...flows.flat().flatMap(textsOf), ...optional].join('\n');
    if (sample.treatment.scan?.layer !== 'none' || /(?!\p{sc=Latin})\p{L}{2}/u.test(transcript)) continue;
    scans.push({ publisher: 'generated', name: sample.seed, pdf: await printer.print(sample), page: 1, transcript });
  }
  return scans;
}
