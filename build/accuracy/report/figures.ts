// A run's figures, as tables of text for the terminal and the HTML page alike.
import { sum } from '../../../electron/reading/model/statistics.ts';
import { isFlagged, isWrong, type PageResult, VERDICTS } from '../prove.ts';

export interface Figures {
  title: string;
  rows: string[][];
}

const CONFIDENCE_BANDS = [0, 0.5, 0.8, 0.9, 0.95, 0.98];

export const nameOf = ({ seed, page }: PageResult): string => `${seed} p${page}`;

const percent = (part: number, whole: number): string => (whole === 0 ? '-' : `${((100 * part) / whole).toFixed(1)}%`);

function grouped(results: readonly PageResult[], namesOf: (result: PageResult) => string[]): [string, PageResult[]][] {
  const names = [...new Set(results.flatMap(namesOf))].sort();
  return names.map((name) => [name, results.filter((result) => namesOf(result).includes(name))]);
}

function verdictTable(title: string, groups: [string, readonly PageResult[]][]): Figures {
  const rows = groups.map(([name, pages]) => {
    const counts = VERDICTS.map((verdict) => pages.filter((page) => page.verdict === verdict).length);
    return [name, ...[pages.length, ...counts].map(String), percent(counts[0]!, pages.length)];
  });
  return { title, rows: [['', 'pages', ...VERDICTS, 'right and unflagged'], ...rows] };
}

function originOf({ features }: PageResult): string {
  if (features.some((feature) => feature.startsWith('scan:'))) return 'scanned';
  return features.some((feature) => feature.startsWith('damage:')) ? 'damaged' : 'born digital';
}

function calibration(results: readonly PageResult[]): Figures {
  const rows = CONFIDENCE_BANDS.map((low, at) => {
    const high = CONFIDENCE_BANDS[at + 1];
    const pages = results.filter(({ record }) => record.confidence >= low && record.confidence < (high ?? Infinity));
    const stated = percent(sum(pages.map(({ record }) => record.confidence)), pages.length);
    return [
      `${low} to ${high ?? 1}`,
      `${pages.length}`,
      stated,
      percent(pages.filter((page) => !isWrong(page)).length, pages.length),
    ];
  });
  return {
    title: 'Confidence against the share that is right',
    rows: [['', 'pages', 'mean confidence', 'right'], ...rows],
  };
}

function headlines(results: readonly PageResult[]): Figures {
  const unflagged = results.filter((page) => !isFlagged(page));
  const scans = results.filter((page) => originOf(page) === 'scanned' && !page.features.includes('scan:dpi-150'));
  const numbers = sum(scans.map((page) => page.numbers));
  const unmarked = (pages: PageResult[]): string => {
    const count = sum(pages.map((page) => page.unmarkedNumbers));
    return `${((1000 * count) / numbers).toFixed(1)} per 1,000 (${count} of ${numbers})`;
  };
  const rows = [
    ['unflagged pages that are wrong', percent(unflagged.filter(isWrong).length, unflagged.length)],
    [
      'pages whose words pdftotext has right and Inkcheck has wrong',
      `${results.filter((page) => page.worseThanPdftotext).length}`,
    ],
  ];
  if (numbers > 0) {
    const right = scans.filter((page) => !isWrong(page));
    rows.push(
      ['numbers that are wrong and unmarked, on scans of 200 dpi and more', unmarked(scans)],
      ['the same, on pages that are not flagged either', unmarked(scans.filter((page) => !isFlagged(page)))],
      ['right scans that are flagged', percent(right.filter(isFlagged).length, right.length)],
    );
  }
  return { title: 'In short', rows };
}

export function figuresOf(results: readonly PageResult[], byFeature: boolean): Figures[] {
  const counted = (title: string, codesOf: (result: PageResult) => string[]): Figures => ({
    title,
    rows: grouped(results, codesOf).map(([code, pages]) => [code, `${pages.length}`]),
  });
  return [
    ...(byFeature
      ? [
          verdictTable(
            'By feature',
            grouped(results, ({ features }) => features),
          ),
        ]
      : []),
    verdictTable(
      'By kind',
      grouped(results, ({ kind }) => [kind]),
    ),
    counted('Pages with each fault', ({ faults }) => faults.map(({ code }) => code)),
    counted('Pages with each blemish, which makes no page wrong', ({ blemishes }) => blemishes.map(({ code }) => code)),
    calibration(results),
    {
      title: 'Words that pdftotext has right and Inkcheck has wrong',
      rows: results.filter((page) => page.worseThanPdftotext).map((page) => [nameOf(page), page.verdict]),
    },
    verdictTable('All pages', [...grouped(results, (page) => [originOf(page)]), ['all', results]]),
    headlines(results),
  ].filter(({ rows }) => rows.length > 0);
}

export function figuresText({ title, rows }: Figures): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const line = (row: string[]): string =>
    row.map((cell, at) => (at === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[at]!))).join('  ');
  return [title, ...rows.map((row) => `  ${line(row)}`), ''].join('\n');
}
