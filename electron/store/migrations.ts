/** `PRAGMA user_version` counts the steps that a database has had. A released step is never changed. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

  CREATE TABLE roots (
    id INTEGER PRIMARY KEY,
    label TEXT NOT NULL UNIQUE,
    path TEXT NOT NULL,
    is_file INTEGER NOT NULL,
    listed INTEGER NOT NULL DEFAULT 0,
    skipped TEXT NOT NULL DEFAULT '{}',
    shards TEXT NOT NULL DEFAULT '[]'
  );

  CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    sha256 TEXT NOT NULL UNIQUE,
    page_count INTEGER,
    failure TEXT,
    locked INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0
  );

  -- A file, or a folder that could not be listed, has either a document or a problem.
  CREATE TABLE files (
    root_id INTEGER NOT NULL REFERENCES roots,
    path TEXT NOT NULL,
    size INTEGER NOT NULL,
    stamp TEXT NOT NULL,
    document_id INTEGER REFERENCES documents,
    problem TEXT,
    PRIMARY KEY (root_id, path)
  ) WITHOUT ROWID;
  CREATE INDEX files_by_document ON files (document_id);

  -- Kept narrow, so that counting and filtering never read a page's text.
  CREATE TABLE pages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    page INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    text_hash TEXT NOT NULL,
    confidence REAL NOT NULL,
    repaired INTEGER NOT NULL,
    codes TEXT NOT NULL,
    missing_language TEXT,
    -- What made it. Reader 0 means "read it again"; languages is null where OCR had no say.
    reader INTEGER NOT NULL,
    ocr_mode TEXT NOT NULL,
    languages TEXT,
    UNIQUE (document_id, page)
  );
  CREATE INDEX pages_by_fingerprint ON pages (fingerprint);

  -- Deflated JSON.
  CREATE TABLE readings (page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE, body BLOB NOT NULL);

  CREATE TABLE doubtful_glyphs (
    page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    key TEXT NOT NULL,
    PRIMARY KEY (page_id, key)
  ) WITHOUT ROWID;
  CREATE INDEX doubtful_glyphs_by_key ON doubtful_glyphs (key);

  CREATE VIRTUAL TABLE page_search USING fts5 (
    text, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
  );
  CREATE TRIGGER forget_page_text AFTER DELETE ON pages BEGIN DELETE FROM page_search WHERE rowid = old.id; END;

  -- What people did. Nothing below refers to a row above, so no audit can remove it.
  CREATE TABLE reviews (
    fingerprint TEXT PRIMARY KEY,
    decision TEXT NOT NULL CHECK (decision IN ('accepted', 'corrected', 'excluded')),
    -- Set on a page accepted in bulk: the review holds only while the page reads the same.
    text_hash TEXT,
    root TEXT NOT NULL,
    file TEXT NOT NULL,
    page INTEGER NOT NULL,
    decided_at TEXT NOT NULL,
    source TEXT,
    blocks BLOB
  );
  CREATE INDEX review_decisions ON reviews (fingerprint, decision, text_hash);

  CREATE TABLE conflicting_reviews (
    id TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    decision TEXT NOT NULL,
    text_hash TEXT,
    root TEXT NOT NULL,
    file TEXT NOT NULL,
    page INTEGER NOT NULL,
    decided_at TEXT NOT NULL,
    source TEXT,
    blocks BLOB
  );

  CREATE TABLE drafts (fingerprint TEXT PRIMARY KEY, blocks BLOB NOT NULL);
  CREATE TABLE suggestions (fingerprint TEXT PRIMARY KEY, model TEXT NOT NULL, blocks BLOB NOT NULL);
  CREATE TABLE glyph_fixes (key TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE spot_check (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE undo_steps (id INTEGER PRIMARY KEY, label TEXT NOT NULL, step BLOB NOT NULL);
  `,
  `
  -- One row, from the first time that the database is opened for writing.
  CREATE TABLE identity (id TEXT NOT NULL, revision INTEGER NOT NULL);

  -- What a changed file holds now. Until that is read, or while the file has a problem, document_id is its last good one.
  ALTER TABLE files ADD COLUMN next_document_id INTEGER REFERENCES documents;
  CREATE INDEX files_by_next_document ON files (next_document_id);

  ALTER TABLE pages ADD COLUMN mended INTEGER NOT NULL DEFAULT 0;
  -- The fingerprint of the corrected or excluded page that this one replaced.
  ALTER TABLE pages ADD COLUMN earlier_review TEXT;

  -- Pages that people worked on, in files that have left. Marks are hashes of their words.
  CREATE TABLE former_pages (
    root_id INTEGER NOT NULL REFERENCES roots,
    path TEXT NOT NULL,
    page INTEGER NOT NULL,
    page_count INTEGER,
    fingerprint TEXT NOT NULL,
    review TEXT,
    marks BLOB,
    -- It left in a run that has not finished, so it may yet turn up under another name.
    recent INTEGER NOT NULL,
    PRIMARY KEY (root_id, path, page)
  );
  CREATE INDEX recent_former_pages ON former_pages (page_count) WHERE recent;

  -- Reviews that format 1 set aside are known only by their place.
  REPLACE INTO former_pages
    SELECT roots.id, file, page, NULL, fingerprint, fingerprint, NULL, 0 FROM reviews JOIN roots ON label = root
    WHERE decision != 'accepted' AND fingerprint NOT IN (SELECT fingerprint FROM pages) ORDER BY decided_at;
  UPDATE pages SET earlier_review = review FROM former_pages JOIN files USING (root_id, path)
    WHERE pages.document_id = files.document_id AND pages.page = former_pages.page;

  -- What a reviewer undid of Inkcheck's reading of a page.
  CREATE TABLE overrules (fingerprint TEXT NOT NULL, repair TEXT NOT NULL, PRIMARY KEY (fingerprint, repair)) WITHOUT ROWID;

  CREATE TABLE repaired_glyphs (
    page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    key TEXT NOT NULL,
    uses INTEGER NOT NULL,
    PRIMARY KEY (page_id, key)
  ) WITHOUT ROWID;
  CREATE INDEX repaired_glyphs_by_key ON repaired_glyphs (key, uses);

  DROP TRIGGER forget_page_text;
  DROP TABLE page_search;
  -- Text arrives split and folded, so only spaces part its tokens.
  CREATE VIRTUAL TABLE search_index USING fts5 (
    text, hidden, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '#$%&+,-.<=>@^|~'"
  );
  CREATE TRIGGER forget_page_index AFTER DELETE ON pages BEGIN DELETE FROM search_index WHERE rowid = old.id; END;
  `,
  `
  -- Format 1 has no identity, so what it exported knows a folder only by the path that it had then.
  ALTER TABLE roots ADD COLUMN former_path TEXT;
  UPDATE roots SET former_path = path;
  `,
  `
  -- The words of a page that people worked on. Like a review, a signature outlasts its page.
  CREATE TABLE signatures (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    fingerprint TEXT NOT NULL,
    -- The page's review, or the one that it waits on. Null for its draft.
    review TEXT,
    anchor_count INTEGER NOT NULL,
    body BLOB NOT NULL
  );
  CREATE INDEX signatures_by_fingerprint ON signatures (fingerprint);
  CREATE INDEX signatures_by_review ON signatures (review);

  CREATE TABLE anchors (
    word TEXT NOT NULL,
    signature_id INTEGER NOT NULL REFERENCES signatures ON DELETE CASCADE,
    PRIMARY KEY (word, signature_id)
  ) WITHOUT ROWID;
  CREATE INDEX anchors_by_signature ON anchors (signature_id);

  -- It has its earlier review only by its place, in a run that has not finished.
  ALTER TABLE pages ADD COLUMN presumed INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX pages_by_earlier_review ON pages (earlier_review) WHERE earlier_review IS NOT NULL;
  -- At how many paths each reviewed page was when that run began, and the highest id of a page then.
  CREATE TABLE awaited_copies (review TEXT PRIMARY KEY, copies INTEGER NOT NULL, last_page INTEGER NOT NULL) WITHOUT ROWID;

  DROP INDEX recent_former_pages;
  ALTER TABLE former_pages DROP COLUMN recent;
  CREATE INDEX former_pages_by_review ON former_pages (review);

  CREATE TABLE listings (
    root_id INTEGER NOT NULL REFERENCES roots,
    scope TEXT NOT NULL,
    at INTEGER NOT NULL,
    complete INTEGER NOT NULL,
    PRIMARY KEY (root_id, scope)
  ) WITHOUT ROWID;
  `,
  `
  -- Deflated JSON: the earlier drafts that new readings of the whole page have replaced.
  ALTER TABLE drafts ADD COLUMN replaced BLOB;

  -- A rejected repair leaves no mark in a reading, so its uses are noted here. They count while the glyph's fix is its claim.
  CREATE TABLE rejected_glyphs (
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    claim TEXT NOT NULL,
    uses INTEGER NOT NULL,
    -- Deflated JSON: the glyph as it was repaired on that page. Only some pages have it.
    glyph BLOB,
    PRIMARY KEY (key, fingerprint)
  );

  -- SQLite cannot change a CHECK, so the table is made anew.
  ALTER TABLE reviews RENAME TO old_reviews;
  CREATE TABLE reviews (
    fingerprint TEXT PRIMARY KEY,
    decision TEXT NOT NULL CHECK (decision IN ('accepted', 'corrected', 'excluded', 'wrong')),
    text_hash TEXT,
    root TEXT NOT NULL,
    file TEXT NOT NULL,
    page INTEGER NOT NULL,
    decided_at TEXT NOT NULL,
    source TEXT,
    blocks BLOB,
    author TEXT,
    note TEXT,
    bulk INTEGER NOT NULL
  );
  INSERT INTO reviews SELECT *, NULL, NULL, text_hash IS NOT NULL OR (decision = 'excluded' AND source IS NULL) FROM old_reviews;
  DROP TABLE old_reviews;
  CREATE INDEX review_decisions ON reviews (fingerprint, decision, text_hash, bulk);

  ALTER TABLE conflicting_reviews ADD COLUMN author TEXT;
  ALTER TABLE conflicting_reviews ADD COLUMN note TEXT;
  ALTER TABLE conflicting_reviews ADD COLUMN bulk INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE pages ADD COLUMN page_group TEXT NOT NULL DEFAULT 'plain';
  -- The page gave nothing, so its file's hash and its number stand in for a fingerprint.
  ALTER TABLE pages ADD COLUMN stand_in INTEGER NOT NULL DEFAULT 0;
  UPDATE pages SET stand_in = 1 WHERE instr(fingerprint, ':');

  -- A JSON array: what exports know the folder by, wherever it moves. They record the first.
  ALTER TABLE roots ADD COLUMN ids TEXT NOT NULL DEFAULT '[]';
  UPDATE roots SET ids = (SELECT json_group_array(value) FROM json_each(json_array(
    (SELECT id FROM identity) || '/' || label, 'at ' || former_path)) WHERE value IS NOT NULL);
  ALTER TABLE roots DROP COLUMN former_path;

  -- When its reading last ended.
  ALTER TABLE documents ADD COLUMN read_at TEXT;

  -- JSON: the files that it holds, once they have been looked for. A container is a document without pages.
  ALTER TABLE documents ADD COLUMN contents TEXT;
  -- For an inner file: the path of the file on the disk, and as JSON the way from there.
  ALTER TABLE files ADD COLUMN outer_path TEXT;
  ALTER TABLE files ADD COLUMN within TEXT;

  -- A loose one has an empty outer path, and is also counted in its root's \`skipped\`.
  CREATE TABLE skipped_files (
    root_id INTEGER NOT NULL REFERENCES roots,
    outer_path TEXT NOT NULL,
    path TEXT NOT NULL,
    extension TEXT NOT NULL,
    PRIMARY KEY (root_id, outer_path, path)
  ) WITHOUT ROWID;

  -- Goal, basis and ending are JSON. The one check without an ending is the latest.
  CREATE TABLE spot_checks (id TEXT PRIMARY KEY, drawn_at TEXT, author TEXT, goal TEXT, basis TEXT, ending TEXT);
  INSERT INTO spot_checks (id, ending)
    SELECT 'format 4 ' || min(fingerprint) || max(fingerprint), json_object(
      'sampled', count(*), 'checked', count(decision), 'wrong', count(nullif(decision, 'accepted')), 'outcome', NULL)
    FROM spot_check LEFT JOIN (SELECT * FROM reviews WHERE NOT bulk) USING (fingerprint) HAVING count(*) > 0;
  DROP TABLE spot_check;

  -- All the pages that the latest check was drawn from. Those that look the same share a row, and a verdict.
  CREATE TABLE spot_pages (
    fingerprint TEXT PRIMARY KEY,
    page_group TEXT NOT NULL,
    text_hash TEXT NOT NULL,
    pages INTEGER NOT NULL,
    sampled INTEGER NOT NULL,
    verdict TEXT CHECK (verdict IN ('right', 'wrong')),
    checked_by TEXT
  ) WITHOUT ROWID;

  -- Flagged because their group failed a spot check.
  CREATE TABLE recalled_pages (fingerprint TEXT NOT NULL, check_id TEXT NOT NULL, PRIMARY KEY (fingerprint, check_id)) WITHOUT ROWID;

  CREATE TABLE sign_offs (
    signed_at TEXT NOT NULL,
    name TEXT NOT NULL,
    text_sha256 TEXT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (signed_at, name)
  ) WITHOUT ROWID;
  `,
];
