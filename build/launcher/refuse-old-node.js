import { NEED, TOO_OLD } from './node-version.js';

if (TOO_OLD) throw new Error(`${NEED} Only the inkcheck command can fetch a newer Node for itself.`);
