import { counted, type Wordings } from './wording.ts';

declare module '../model/finding.ts' {
  interface Facts {
    attachments: { names: string[] };
  }
}

/** More make the message too long to read. */
const MOST_NAMES = 10;

export const ATTACHMENTS: Wordings<'attachments'> = {
  attachments({ names }) {
    const listed = names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? ' and others' : '');
    return {
      code: 'attachment',
      message: `${counted(names.length, 'file is', 'files are')} attached: ${listed.toWellFormed()}. An audit lists each as a file of its own, and reads the PDFs among them.`,
      remedy: 'none',
      confidence: 1,
    };
  },
};
