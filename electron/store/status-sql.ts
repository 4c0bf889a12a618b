// Status is never stored. These fragments derive it from the reading, the threshold and the review.

/** Pages as `p`, each with the review that holds for it, if any, as `r`. */
export const REVIEWED_PAGES = `pages p LEFT JOIN reviews r
  ON r.fingerprint = p.fingerprint AND (r.text_hash IS NULL OR r.text_hash = p.text_hash)`;

const waitingOn = (decisions: string): string => `(p.earlier_review IS NOT NULL AND r.decision IS NULL
  AND EXISTS (SELECT 1 FROM reviews WHERE fingerprint = p.earlier_review AND decision IN (${decisions})))`;

/** The page took the place of one that was corrected, excluded or wrong, and nobody has decided it since. */
export const RETURNED = waitingOn("'corrected', 'excluded', 'wrong'");

/** It took the place of an excluded page, so it stays out of exports until a person decides. */
export const WITHHELD = waitingOn("'excluded'");

/** Its group failed a spot check, and was sent to the queue. */
export const RECALLED = 'p.fingerprint IN (SELECT fingerprint FROM recalled_pages)';

/** Needs `:threshold`. Agrees with `unreviewedStatus`. */
export const STATUS = `coalesce(r.decision,
  CASE WHEN p.confidence < :threshold OR ${RETURNED} OR ${RECALLED} THEN 'flagged' WHEN p.repaired THEN 'repaired' ELSE 'clean' END)`;

/** Its status in an export is `flagged`. Needs `:threshold`. */
export const GOES_OUT_FLAGGED = `${STATUS} IN ('flagged', 'wrong')`;

/** Of a row of `documents`: every page is stored. */
export const WHOLE = 'page_count IS (SELECT count(*) FROM pages WHERE document_id = documents.id)';

/** Of a row of `documents`: its pages count. One that could not be read again keeps the reading that it has. */
export const READABLE = `(documents.failure IS NULL OR ${WHOLE})`;

/** The page is in the audit's totals: its document is readable, and some path serves it. */
export const COUNTED = `p.document_id NOT IN (
  SELECT id FROM documents WHERE NOT (${READABLE} AND EXISTS (SELECT 1 FROM files WHERE document_id = documents.id)))`;

/** Each listed document's place in the order of their first paths. */
export const NAMED_DOCUMENTS = `named AS MATERIALIZED (
  SELECT document_id, row_number() OVER (ORDER BY min(label || char(1) || files.path)) AS place
  FROM files JOIN roots ON roots.id = root_id WHERE document_id IS NOT NULL GROUP BY document_id)`;

/** Of a row of `documents`: it holds other files, or may. */
export const HOLDS_FILES = "(json_array_length(contents, '$.members') > 0 OR contents ->> 'failure' IS NOT NULL)";

/** Of a row of `documents`: it has attachments, and they have not been looked for. An earlier release only named them. */
export const NEVER_UNPACKED =
  "(contents IS NULL AND documents.id IN (SELECT document_id FROM pages WHERE instr(codes, 'attachment')))";
