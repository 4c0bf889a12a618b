// Writes docs/page-record.schema.json. A test fails while that file is out of date.
import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { pageRecordSchema } from './page-record-shape.ts';

const PATH = 'docs/page-record.schema.json';

const text = JSON.stringify(pageRecordSchema(), null, 2);
await writeFile(PATH, await format(text, { ...(await resolveConfig(PATH)), filepath: PATH }));
