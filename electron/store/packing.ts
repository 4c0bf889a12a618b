// How readings and blocks become bytes. Reader threads pack their own pages, which keeps that work off the writer.
import { hash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Block } from '../../shared/blocks.ts';
import type { DiagnosisCode } from '../../shared/diagnoses.ts';
import { type PageIndex, pageIndexOf } from '../../shared/page-index.ts';
import type { PageReading } from '../../shared/page.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { type RepairKind, repairOf } from '../../shared/repairs.ts';
import { groupOf, type PageGroup } from '../../shared/spot-check/groups.ts';

export interface PackedPage {
  page: number;
  fingerprint: string;
  textHash: string;
  confidence: number;
  repair: RepairKind | undefined;
  /** The gravest first. */
  codes: DiagnosisCode[];
  missingLanguage: string | null;
  usedOcr: boolean;
  group: PageGroup;
  /** Reading failed in a way that another run may not repeat. */
  retry: boolean;
  /** The page gave nothing at all, not even a fingerprint of its own. */
  standIn: boolean;
  glyphKeys: string[];
  index: PageIndex;
  body: Uint8Array;
}

export const pack = (value: unknown): Buffer => deflateRawSync(JSON.stringify(value), { level: 1 });

export const unpack = <Value>(bytes: Uint8Array): Value => JSON.parse(inflateRawSync(bytes).toString()) as Value;

/** SQLite's tokeniser takes an unspaced sentence for one word, so each character of such a script is indexed alone. */
export const searchable = (text: string): string => text.replace(/[\u0E00-\u0EFF\u3040-\u30FF\u3400-\u9FFF]/g, ' $& ');

export const searchTextOf = (blocks: readonly Block[]): string => searchable(toPlainText(blocks));

export function packPage(reading: PageReading, retry = false): PackedPage {
  const gravestFirst = reading.diagnoses.toSorted((a, b) => a.confidence - b.confidence);
  const plain = toPlainText(reading.blocks);
  return {
    page: reading.page,
    fingerprint: reading.fingerprint,
    textHash: hash('sha256', searchable(plain)).slice(0, 16),
    confidence: reading.confidence,
    repair: repairOf(reading.diagnoses),
    codes: [...new Set(gravestFirst.map(({ code }) => code))],
    missingLanguage: gravestFirst.find((diagnosis) => diagnosis.missingLanguage)?.missingLanguage ?? null,
    usedOcr: reading.usedOcr,
    group: groupOf(reading),
    retry,
    standIn: false,
    glyphKeys: reading.doubtfulGlyphs.map(({ key }) => key),
    index: pageIndexOf(reading, plain),
    body: pack(reading),
  };
}

export const packStandIn = (reading: PageReading): PackedPage => ({ ...packPage(reading, true), standIn: true });
