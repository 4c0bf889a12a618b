import { expect, test } from 'vitest';
import { typed } from '../support/audits.ts';
import { RARE_LETTER, withDoubtfulGlyph } from '../support/faulty-pages.ts';
import { dejaVu, linesPage, writePdf } from '../support/make-pdf.ts';
import { eventually } from './app.ts';
import { deskOf } from './desk.ts';

const LINES = [
  'Pay €500 under § 12, less 15% or -42.5 in all.',
  'Pay €5000 or 500 under § 120, less 15 or 42.5 on day 12.',
  'Η οδός, Łódź and the Straße: “don’t” say café.',
  'Red apples and green pears.',
];
const withHidden = (page) => {
  linesPage([LINES[3]])(page);
  page.text('Unseen walrus', 900, 300);
};
const open = deskOf(() => ({
  '2019/report.pdf': withDoubtfulGlyph(`The har${RARE_LETTER}our.`, `The red ta${RARE_LETTER}le.`),
  '2020/report.pdf': withDoubtfulGlyph(`The ca${RARE_LETTER}in.`),
  'words.pdf': writePdf([...LINES.slice(0, 3).map((line) => linesPage([line])), withHidden], {
    regular: { file: dejaVu('DejaVuSerif') },
  }),
}));

test('search is exact about amounts and signs, and blind to accents, case and typography', async () => {
  const app = await open();
  const ids = await app.find({ path: 'words' });
  await app.call('correct', {
    id: ids[3],
    blocks: typed('Red apples, ﬁne 10² pears: 今天天气很好'),
    source: 'reviewer',
  });
  const searches = {
    '€500': [1],
    '§ 12': [1],
    '15%': [1],
    '15 %': [1],
    '-42.5': [1],
    '−42.5': [1],
    '42.5': [1, 2],
    '€': [1, 2],
    οδος: [3],
    ΟΔΟΣ: [3],
    lodz: [3],
    strasse: [3],
    "don't": [3],
    '“say cafe”': [3],
    '“cafe say”': [],
    fine: [4],
    ﬁne: [4],
    '102': [],
    天气: [4],
    app: [4],
    'pears red': [4],
    green: [],
    walrus: [],
    'red OR cafe': [],
    '"': [],
    "'); DROP TABLE pages; --": [],
    '{hidden}: walrus': [],
  };
  const found = {};
  for (const search of Object.keys(searches)) {
    found[search] = (await app.find({ search, path: 'words' })).map((id) => ids.indexOf(id) + 1);
  }
  expect(found).toEqual(searches);
  await app.call('undo');
  expect([await app.find({ search: '天气' }), await app.find({ search: 'green' })]).toEqual([[], [ids[3]]]);
});

test('a search keeps the chosen status, marks only the hit, and gives the queue back when it is cleared', async () => {
  const app = await open();
  await app.click('Review flagged pages');
  const search = app.field('Search the text');
  await search.fill('red');
  await eventually(app.queue).toEqual([expect.stringContaining('p. 2')]);
  await search.fill('');
  await eventually(app.queue).toHaveLength(3);
  await search.fill('§ 12');
  await app.click('Search pages of any status');
  await eventually(() => app.text.locator('.found').allInnerTexts()).toEqual(['§', '12']);
  await search.fill('walrus');
  await app.sees('No page matches');
  await app.field('Also in hidden text').check();
  await eventually(() => app.page.locator('.finding .found').allInnerTexts()).toEqual(['walrus']);
});

test('files of one name show their folders and can be filtered by them; a reload and Back keep the place', async () => {
  const app = await open();
  await app.click('Review flagged pages');
  await eventually(async () => (await app.queue()).map((row) => /20\d\d/.exec(row)?.[0]).sort()).toEqual([
    '2019',
    '2019',
    '2020',
  ]);
  await app.field('Folder or file name').fill('2019 REPORT');
  await eventually(app.queue).toHaveLength(2);
  await app.press('Enter', 'j');
  await app.sees('2 of 2');
  const place = await app.heading();
  await app.page.reload();
  await eventually(app.heading).toBe(place);
  await app.click('Overview');
  await app.sees('need a look');
  await app.page.goBack();
  await eventually(app.heading).toBe(place);
  expect(await app.field('Folder or file name').inputValue()).toBe('2019 REPORT');
});

test('the threshold slider shows what is stored, and saves nothing when it is only tabbed onto', async () => {
  const app = await open();
  await app.more();
  const slider = app.page.getByRole('slider');
  const threshold = async () => (await app.call('state')).audit.settings.threshold;
  await slider.press('ArrowLeft');
  await eventually(threshold).toBe(0.79);
  await app.click('Settings');
  await app.dialog.getByRole('slider').fill('80');
  await app.click('Save');
  await app.dialog.waitFor({ state: 'detached' });
  await slider.focus();
  await app.press('Shift+Tab', 'Tab');
  expect([await slider.inputValue(), await threshold()]).toEqual(['80', 0.8]);
  expect(await app.page.locator('main').innerText()).toMatch(/Clean/);
});

test('a server that has stopped is said to have, and typing stays on the screen', async () => {
  const app = await open();
  await app.review('words.pdf');
  await app.click('Edit');
  await app.host.close();
  await app.sees('Not running');
  await app.field('Block 1').fill('Still here.');
  await app.page.locator('.notice.failure').waitFor();
  expect(await app.fields()).toEqual(['Still here.']);
});

test('zooming in on an open page folds its finding away, and clips no word of the audit’s state', async () => {
  const app = await open();
  await app.click('Review flagged pages');
  await app.page.locator('.finding[open]').waitFor();
  await app.page.setViewportSize({ width: 900, height: 600 });
  expect(await app.page.getByText('Reading finished').evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await app.page.setViewportSize({ width: 640, height: 360 });
  await app.page.locator('.finding[open]').waitFor({ state: 'detached' });
});

test.each([
  [640, 360],
  [900, 600],
])('at %i by %i nothing lies beside the window, and a page can be found, read and corrected', async (width, height) => {
  const app = await open({ viewport: { width, height } });
  const fits = async (locator, leastHeight = 20) => {
    const box = await locator.boundingBox();
    expect(box.x >= 0 && box.x + box.width <= width).toBe(true);
    expect(Math.min(height, box.y + box.height) - Math.max(0, box.y)).toBeGreaterThan(leastHeight);
    expect(await app.page.evaluate('document.documentElement.scrollWidth')).toBe(width);
  };
  await fits(app.button('Export…'));
  await app.click('Review flagged pages');
  await app.press('/');
  await fits(app.field('Search the text'));
  await app.page.keyboard.type('red');
  await app.press('Enter');
  await app.sees('page 2 of');
  await fits(app.page.locator('.page-scroller'), 150);
  await fits(app.text, 40);
  for (const key of ['l', 'm', 'f', '?', 'Control+e']) {
    await app.press(key);
    await fits(app.dialog.locator('.dialog-buttons'));
    await app.press('Escape');
  }
  await app.click('Edit');
  await app.field('Block 1').fill('The red table.');
  await fits(app.button('Save correction'));
  await app.click('Save correction');
  await eventually(() => app.statuses('2019')).toEqual(['flagged', 'corrected']);
});
