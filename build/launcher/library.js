// The check comes first, because on an old Node SQLite's binding would crash the caller's process without a word.
import './refuse-old-node.js';

export * from '../../dist/library.js';
