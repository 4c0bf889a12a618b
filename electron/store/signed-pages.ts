// Every page is held against the signatures of excluded pages, and of corrected or drafted pages that have left.
import { hash } from 'node:crypto';
import type { Block } from '../../shared/blocks.ts';
import type { Database } from './database.ts';
import { pack, unpack } from './packing.ts';
import { readingOf } from './search-index.ts';
import { isSamePage, isTelling, type Signature, signatureOf, tellingWords } from './signature.ts';
import { REVIEWED_PAGES } from './status-sql.ts';

/** The words by which a signature and a page find each other. Fewer could all lie under one stamp. */
const ANCHORS = { least: 3, most: 24 };
/** A page is compared in full if it has this share of the anchors. */
const ANCHORS_MET = 1 / 3;
/** A word that anchors more signatures, or stands on more pages, is a template's. Following it takes quadratic time. */
const COMMON = { signatures: 4, pages: 20 };

/** A page that others may turn out to be. */
interface Signer {
  fingerprint: string;
  /** The key of its review, or of the one that it waits on. Null if it is signed for its draft. */
  review: string | null;
}

/** Such a page is known only by its fingerprint. */
const UNSIGNED: Signature = { words: [], others: [], ocrWords: 0 };

export const signatureAt = (db: Database, id: number): Signature => signatureOf(readingOf(db, id));

/** False if it was known. */
function store(db: Database, { fingerprint, review }: Signer, signature: Signature): boolean {
  const key = hash('sha256', JSON.stringify([fingerprint, review, signature.words]), 'base64url');
  if (db.get('SELECT 1 FROM signatures WHERE key = ?', key)) return false;
  const anchors = db
    .all<{ word: string; uses: number }>(
      `SELECT value AS word, (SELECT count(*) FROM anchors WHERE word = value) AS uses
       FROM json_each(?) ORDER BY uses, key LIMIT ${ANCHORS.most}`,
      JSON.stringify(tellingWords(signature)),
    )
    .filter(({ uses }, at) => at < ANCHORS.least || uses < COMMON.signatures);
  const [id] = db.column<number>(
    'INSERT INTO signatures VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id',
    key,
    fingerprint,
    review,
    anchors.length,
    pack(signature),
  );
  for (const { word } of anchors) db.run('INSERT INTO anchors VALUES (?, ?)', word, id);
  return true;
}

/** Keeps a signature, and holds the stored pages against it. */
export function sign(db: Database, signer: Signer, signature = UNSIGNED): void {
  if (store(db, signer, signature)) holdLikelyPages(db, [signature]);
}

/** Of a page that only took an excluded one's place. A few words may be no more than the stamp on a picture. */
function heirsSignature(db: Database, id: number): Signature {
  const signature = signatureAt(db, id);
  return isTelling(signature.words) ? signature : UNSIGNED;
}

const WAITING_HEIRS = `SELECT p.id, p.fingerprint, earlier_review AS review
  FROM pages p JOIN reviews ON reviews.fingerprint = earlier_review WHERE decision = 'excluded'`;

/** For a page that waits on an exclusion without having its words: from now on it is followed by its own. */
export function signHeir(db: Database, id: number): void {
  const heir = db.get<Signer>(`${WAITING_HEIRS} AND p.id = ?`, id);
  if (heir) sign(db, heir, heirsSignature(db, id));
}

/** For a page that has just been read. */
export function followReading(db: Database, id: number, fingerprint: string): void {
  if (isExcluded(db, fingerprint)) sign(db, { fingerprint, review: fingerprint }, signatureAt(db, id));
  else holdPage(db, id);
}

/** After these reviews were made, changed or taken back. */
export function followReviews(db: Database, fingerprints: readonly string[]): void {
  const { excluded = [], others = [] } = Object.groupBy(fingerprints, (one) =>
    isExcluded(db, one) ? 'excluded' : 'others',
  );
  function* signatures(): Generator<Signature> {
    for (const fingerprint of excluded) {
      const [id] = db.column<number>('SELECT id FROM pages WHERE fingerprint = ? LIMIT 1', fingerprint);
      if (id) store(db, { fingerprint, review: fingerprint }, signatureAt(db, id));
      yield* db.column<Buffer>('SELECT body FROM signatures WHERE review = ?', fingerprint).map(unpack<Signature>);
    }
  }
  holdLikelyPages(db, signatures());
  for (const fingerprint of others) {
    const freed = 'SELECT id FROM pages WHERE fingerprint = :fingerprint OR earlier_review = :fingerprint';
    for (const id of db.column<number>(freed, { fingerprint })) holdPage(db, id);
  }
}

export function mergeSignatures(into: Database, from: Database): void {
  const added = from
    .all<Signer & { body: Buffer }>('SELECT * FROM signatures')
    .values()
    .filter((signer) => store(into, signer, unpack(signer.body)));
  holdLikelyPages(
    into,
    added.map(({ body }) => unpack<Signature>(body)),
  );
}

/** After a migration. It needs no search index. */
export function signExclusions(db: Database): void {
  const exclusions = db.all<Signer & { id: number | null; blocks: Buffer | null; source: string | null }>(
    `SELECT fingerprint, fingerprint AS review, min(id) AS id, blocks, source
     FROM reviews LEFT JOIN pages USING (fingerprint) WHERE decision = 'excluded' GROUP BY fingerprint`,
  );
  for (const { id, blocks, source, ...signer } of exclusions) {
    if (id) store(db, signer, signatureAt(db, id));
    else store(db, signer, blocks ? signatureOfSeen(unpack(blocks), source) : UNSIGNED);
  }
  for (const heir of db.all<Signer & { id: number }>(WAITING_HEIRS)) store(db, heir, heirsSignature(db, heir.id));
  const departed = 'SELECT fingerprint, review FROM former_pages WHERE review != fingerprint';
  for (const heir of db.all<Signer>(departed)) store(db, heir, UNSIGNED);
  if (exclusions.length > 0) for (const id of db.column<number>('SELECT id FROM pages')) holdPage(db, id);
}

/** Of a page that has left, from the text that its review kept. A corrected text differs a little, as a scan's does. */
const signatureOfSeen = (blocks: Block[], source: string | null): Signature =>
  signatureOf({
    blocks,
    rawText: '',
    source: source === 'text-layer' || source === 'shapes' ? source : 'ocr',
    width: Infinity,
    height: Infinity,
  });

const isExcluded = (db: Database, fingerprint: string): boolean =>
  db.get("SELECT 1 FROM reviews WHERE fingerprint = ? AND decision = 'excluded'", fingerprint) !== undefined;

/** The search index finds the pages that have enough of a signature's rare words, or all its words if none is rare. */
function holdLikelyPages(db: Database, signatures: Iterable<Signature>): void {
  const pagesWith = (words: string[], most: number): number[] =>
    db.column(
      'SELECT rowid FROM search_index WHERE search_index MATCH ? LIMIT ?',
      `text: (${words.map((word) => `"${word}"`).join(' ')})`,
      most,
    );
  const likely = new Set<number>();
  const common = new Set<string>();
  for (const signature of signatures) {
    const words = tellingWords(signature);
    const rare: number[][] = [];
    for (const word of words.filter((one) => !common.has(one))) {
      const pages = pagesWith([word], COMMON.pages + 1);
      if (pages.length > COMMON.pages) common.add(word);
      else if (rare.push(pages) === ANCHORS.most) break;
    }
    for (const [id, met] of Map.groupBy(rare.flat(), (page) => page)) {
      if (met.length >= ANCHORS_MET * rare.length) likely.add(id);
    }
    if (rare.length === 0 && words.length > 0) for (const id of pagesWith(words, -1)) likely.add(id);
  }
  for (const id of likely) holdPage(db, id);
}

/** A signature lapses with its review, and an heir's when a person decides the heir. */
const IN_FORCE = `(s.review IS NULL OR (
  EXISTS (SELECT 1 FROM reviews WHERE fingerprint = s.review AND decision != 'accepted')
  AND (s.fingerprint = s.review OR NOT EXISTS (SELECT 1 FROM reviews WHERE fingerprint = s.fingerprint))))`;

/** An undecided page takes over from each signed page that it is. */
export function holdPage(db: Database, id: number): void {
  const [fingerprint] = db.column<string>(
    `SELECT p.fingerprint FROM ${REVIEWED_PAGES}
     WHERE p.id = ? AND r.decision IS NULL AND EXISTS (SELECT 1 FROM signatures)`,
    id,
  );
  if (fingerprint === undefined) return;
  const page = signatureAt(db, id);
  const signers = db.all<Signer & { body: Buffer }>(
    `SELECT fingerprint, review, body FROM signatures s WHERE id IN (
       SELECT id FROM signatures WHERE fingerprint = :fingerprint UNION
       SELECT signatures.id FROM json_each(:words) CROSS JOIN anchors ON word = value
         CROSS JOIN signatures ON signatures.id = signature_id
       GROUP BY signatures.id HAVING count(*) >= ${ANCHORS_MET} * anchor_count) AND ${IN_FORCE}
     ORDER BY (SELECT decided_at FROM reviews WHERE fingerprint = s.review) DESC`,
    { fingerprint, words: JSON.stringify([...new Set([...page.words, ...page.others])]) },
  );
  for (const signer of signers) {
    if (signer.fingerprint !== fingerprint && !isSamePage(unpack(signer.body), page)) continue;
    if (signer.review === null) passOnDraft(db, id, signer.fingerprint, 'sure');
    else passOnReview(db, id, signer.review, 'sure');
  }
}

/** A page is `presumed` to be an earlier one if it has only taken its place. */
export type Certainty = 'sure' | 'presumed';

const rankOf = (review: string, presumed: string): string =>
  `coalesce((SELECT CASE decision WHEN 'excluded' THEN 6 WHEN 'accepted' THEN 2 ELSE 4 END
     FROM reviews WHERE fingerprint = ${review}) - ${presumed}, 0)`;

/** An exclusion outranks a correction, and then what is sure outranks what is presumed. */
export function passOnReview(db: Database, id: number, review: string, certainty: Certainty): void {
  db.run(
    `UPDATE pages SET earlier_review = :review, presumed = :presumed WHERE id = :id AND fingerprint != :review
       AND ${rankOf(':review', ':presumed')} > ${rankOf('pages.earlier_review', 'pages.presumed')}`,
    { id, review, presumed: Number(certainty === 'presumed') },
  );
}

/** A page keeps a draft of its own. An untouched copy of another page's gives way to one that is surely meant for it. */
export function passOnDraft(db: Database, id: number, from: string, certainty: Certainty): void {
  db.run(
    `INSERT INTO drafts SELECT pages.fingerprint, blocks, replaced FROM pages, drafts
     WHERE pages.id = ? AND drafts.fingerprint = ?
     ON CONFLICT DO UPDATE SET blocks = excluded.blocks, replaced = excluded.replaced WHERE ? AND EXISTS (
       SELECT 1 FROM drafts other WHERE other.rowid < drafts.rowid AND other.blocks = drafts.blocks)`,
    id,
    from,
    Number(certainty === 'sure'),
  );
}
