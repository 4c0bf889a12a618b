import { createCanvas } from '@napi-rs/canvas';
import { existsSync } from 'node:fs';
import UTIF from 'utif2';
import { expect, test } from 'vitest';
import { RUSSIAN_MODEL } from '../../../build/programs.ts';
import { audit } from '../../../electron/library/index.ts';
import { openPdf } from '../../../electron/reading/sources/pdf/open-pdf.ts';
import { minutes } from '../../../electron/service/sample/sample-pages.ts';
import { packagePath } from '../../../electron/system/paths.ts';
import { recordsOf } from '../../support/audits.ts';
import { inkcheck, output } from '../../support/command.ts';
import { workspace } from '../../support/folders.ts';
import { linesPage, scanOf, writePdf } from '../../support/make-pdf.ts';

const GERMAN = [
  'Der Ausschuss traf sich am Dienstag im großen Lesesaal und prüfte',
  'die Berichte über den Zustand der älteren Bestände. Mehrere Kisten',
  'müssen wegen der Feuchtigkeit noch vor dem Herbst in trockene Räume',
  'gebracht werden. Für die nächste Sitzung wünschen die Mitglieder eine',
  'Übersicht über die Kosten und einen Zeitplan für die Arbeiten.',
];
const RUSSIAN = [
  'Комиссия собралась во вторник в читальном зале и рассмотрела',
  'доклады о состоянии старых фондов. Несколько ящиков нужно до осени',
  'перенести в сухие помещения из-за сырости. К следующему заседанию',
  'члены комиссии просят подготовить обзор расходов и график работ,',
  'а также список книг, которые требуют срочного ремонта.',
];

const LANGUAGES = [
  {
    name: 'German',
    code: 'deu',
    lines: GERMAN,
    model: packagePath('@tesseract.js-data/deu', '4.0.0_best_int', 'deu.traineddata.gz'),
  },
  { name: 'Russian', code: 'rus', lines: RUSSIAN, model: RUSSIAN_MODEL },
];

test.for(LANGUAGES)(
  'a $name scan asks for its language, and adding it reads only that page again',
  async (language, { skip }) => {
    const { name, code, lines, model } = language;
    const { docs, db } = await workspace({ 'a.pdf': writePdf([scanOf(linesPage(lines), {}, 300), scanOf(minutes)]) });
    expect((await audit(docs, { db })).missingLanguages).toEqual({ [code]: 1 });
    const [page] = await recordsOf(db);
    expect([page.status, JSON.stringify(page.diagnoses)]).toEqual(['flagged', expect.stringContaining(name)]);
    skip(!existsSync(model));
    await output('languages', 'add', code, '--file', model);
    expect(await audit(docs, { db })).toMatchObject({ pagesRead: 1, missingLanguages: {} });
    expect((await recordsOf(db))[0]).toMatchObject({ status: 'repaired', text: lines.join(' ') });
  },
);

test('a language that is not installed is refused by name, and a wrong file is not installed', async () => {
  const { docs, db, at } = await workspace({ 'deu.traineddata': 'not a model' });
  expect((await inkcheck('audit', docs, '--db', db, '--lang', 'eng+deu')).stderr).toContain('German is not installed');
  expect((await inkcheck('languages', 'add', 'deu', '--file', at('docs', 'deu.traineddata'))).code).toBe(1);
  expect(await output('languages', 'list')).not.toContain('German');
});

/** A JPEG that is stored on its side, with EXIF data that says to turn it clockwise. */
function sidewaysJpeg({ width, height, data }) {
  const upright = createCanvas(width, height);
  const pixels = upright.getContext('2d').createImageData(width, height);
  pixels.data.set(data);
  upright.getContext('2d').putImageData(pixels, 0, 0);
  const stored = createCanvas(height, width);
  stored.getContext('2d').setTransform(0, -1, 1, 0, 0, width);
  stored.getContext('2d').drawImage(upright, 0, 0);
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const jpeg = stored.toBuffer('image/jpeg');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

function twoPageTiff({ width, height, data }) {
  const START = 1000;
  const tags = { t256: [width], t257: [height], t258: [8], t259: [1], t262: [1], t273: [START], t277: [1] };
  const frame = { ...tags, t278: [height], t279: [width * height] };
  const head = Buffer.alloc(START);
  head.set(new Uint8Array(UTIF.encode([frame, frame])));
  return Buffer.concat([head, Buffer.from(data.filter((_, at) => at % 4 === 0))]);
}

test('pictures are counted as skipped, or audited as scans when asked', async () => {
  const document = await openPdf(await writePdf([minutes]));
  const raster = await document.render(1, { scale: 200 / 72 });
  await document.close();
  const { docs, db } = await workspace({
    'a.JPG': sidewaysJpeg(raster),
    'b.tif': twoPageTiff(raster),
    'c.png': 'junk',
  });
  expect((await audit(docs, { db })).skipped).toEqual({ jpg: 1, tif: 1, png: 1 });
  expect((await audit(docs, { db, images: true })).failed).toMatchObject([{ file: 'c.png' }]);
  const pages = await recordsOf(db);
  expect(pages.map(({ text }) => text.split('\n')[0])).toEqual(Array(3).fill('Minutes of the archive committee'));
  expect(pages[0].diagnoses[0].message).not.toContain('turning');
});
