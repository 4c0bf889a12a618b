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
];
