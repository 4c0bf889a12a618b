// Status is never stored. These fragments derive it from the reading, the threshold and the review.

/** Pages as `p`, each with the review that holds for it, if any, as `r`. */
export const REVIEWED_PAGES = `pages p LEFT JOIN reviews r
  ON r.fingerprint = p.fingerprint AND (r.text_hash IS NULL OR r.text_hash = p.text_hash)`;

/** Needs `:threshold`. Agrees with `unreviewedStatus`. */
export const STATUS = `coalesce(r.decision,
  CASE WHEN p.confidence < :threshold THEN 'flagged' WHEN p.repaired THEN 'repaired' ELSE 'clean' END)`;

/** Each listed document's first path, and its place in the order of those paths. */
export const NAMED_DOCUMENTS = `named AS MATERIALIZED (
  SELECT document_id, root, file, copies, row_number() OVER (ORDER BY root, file) AS place FROM (
    SELECT document_id, label AS root, files.path AS file, count(*) AS copies, min(label || char(1) || files.path)
    FROM files JOIN roots ON roots.id = root_id WHERE document_id IS NOT NULL GROUP BY document_id))`;
