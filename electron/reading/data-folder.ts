import envPaths from 'env-paths';
import { resolve } from 'node:path';

/** Where audits and added languages are kept. It may not exist yet. */
export const dataFolder = (): string => resolve(process.env.INKCHECK_HOME || envPaths('inkcheck', { suffix: '' }).data);
