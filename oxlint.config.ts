import { defineConfig, type OxlintOverride } from 'oxlint';

type Ban = { regex: string; message: string };

/** Packages that only one folder may import. */
const HOMES = {
  electron: 'electron/main',
  'better-sqlite3': 'electron/store',
  'pdfjs-dist': 'electron/reading/sources/pdf',
  'tesseract.js': 'electron/reading/ocr',
};

const OUTSIDE = 'renderer|build|test';
const HOSTS = `main|cli|web|library|${OUTSIDE}`;
const ABOVE_READING = `service|compare|audit|store|export|${HOSTS}`;
const STAGES = ['sources', 'fonts', 'ocr', 'layout', 'checks', 'diagnoses', 'render'];

const upward = (folders: string): Ban => ({
  regex: `^(\\.\\./)+(${folders})/`,
  message: 'Imports point one way: hosts, service, compare, export, audit, store, reading, system, shared.',
});

const INSIDE_READING: Ban = {
  regex: '^(\\.\\./)+reading/([^/]+/|document-reader|finish-page)',
  message: 'Code outside reading/ imports only its index.ts.',
};

const otherStages = (stage: string): Ban => ({
  regex: `^(\\.\\./)+((${STAGES.filter((other) => other !== stage).join('|')})/|document-reader|finish-page)`,
  message: 'Stages import model/, not each other. The driver hands in what one needs of another.',
});

const NO_NODE: Ban = { regex: '^node:|^(\\.\\./)+system/', message: 'This folder is pure functions of plain data.' };

/** The last border that matches a file replaces those before it, so each lists all its bans. */
function border(folder: string, ...bans: Ban[]): OxlintOverride {
  const packages = Object.entries(HOMES)
    .filter(([, home]) => home !== folder)
    .map(([name, home]) => ({ regex: `^${name}(/|$)`, message: `Only ${home} imports ${name}.` }));
  return {
    files: [`${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [...packages, ...bans] }] },
  };
}

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'react'],
  categories: { correctness: 'error' },
  ignorePatterns: ['dist', 'release'],
  rules: {
    'typescript/no-explicit-any': 'error',
    'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
    'import/no-cycle': 'error',
    'react/rules-of-hooks': 'error',
    'react/incompatible-library': 'off',
    eqeqeq: 'error',
    'prefer-const': 'error',
    'max-lines': ['error', { max: 400 }],
  },
  overrides: [
    border('electron', upward(OUTSIDE), INSIDE_READING),
    border('electron/main', upward(OUTSIDE), INSIDE_READING),
    border('electron/service', upward(HOSTS), INSIDE_READING),
    border('electron/compare', upward(`service|${HOSTS}`), INSIDE_READING),
    border('electron/export', upward(`service|compare|${HOSTS}`), INSIDE_READING),
    border('electron/audit', upward(`service|compare|export|${HOSTS}`), INSIDE_READING),
    border('electron/store', upward(`service|compare|audit|export|${HOSTS}`), INSIDE_READING),
    border('electron/reading', upward(ABOVE_READING)),
    ...STAGES.map((stage) => border(`electron/reading/${stage}`, upward(ABOVE_READING), otherStages(stage))),
    border('electron/reading/sources/pdf', upward(ABOVE_READING), otherStages('sources')),
    ...['model', 'layout', 'checks'].map((room) =>
      border(`electron/reading/${room}`, upward(ABOVE_READING), otherStages(room), NO_NODE),
    ),
    border('electron/system', upward(`reading|${ABOVE_READING}`)),
    border('shared', {
      regex: `^(node:|react)|^(\\.\\./)+(electron|${OUTSIDE})/`,
      message: 'shared imports nothing from Node, the DOM or the other folders.',
    }),
    border('renderer', {
      regex: '^node:|^(\\.\\./)+(electron|build|test)/',
      message: 'The renderer imports only shared.',
    }),
    { files: ['test/**', '**/*.js'], rules: { 'typescript/explicit-function-return-type': 'off' } },
  ],
});
