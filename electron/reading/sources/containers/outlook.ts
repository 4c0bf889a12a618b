import type { default as Reader, FieldsData } from '@kenjiuno/msgreader';
import { createRequire } from 'node:module';
import type { Container, Entry } from '../../model/container.ts';
import { UnopenableError } from '../../model/source-document.ts';

// Node and bundlers disagree on what the default export of this CommonJS package is.
const MsgReader: typeof Reader = createRequire(import.meta.url)('@kenjiuno/msgreader').default;

const WINDOWS_CODE_PAGE = /^(?:874|932|936|949|950|125[0-8])$/;

/** A `.msg` file. */
export function openOutlook(bytes: Uint8Array): Container {
  const parse = (ansiEncoding?: string): [Reader, FieldsData] => {
    const reader = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    reader.parserConfig = { ansiEncoding };
    return [reader, reader.getFileData()];
  };
  let [reader, message] = parse();
  if (message.error) throw new UnopenableError('damaged', 'is not an Outlook message, whatever its name says.');
  // A message that was not saved as Unicode has its names in the code page that it states.
  if (WINDOWS_CODE_PAGE.test(String(message.messageCodepage)))
    [reader, message] = parse(`cp${message.messageCodepage}`);

  const entryOf = (attachment: FieldsData): Entry => {
    const { fileName, fileNameShort, name, innerMsgContent, dataId, attachMimeTag } = attachment;
    return {
      name: innerMsgContent
        ? `${name?.replace(/[\\/]/g, '_') || 'message'}.msg`
        : fileName || fileNameShort || name || '',
      mediaType: attachMimeTag ?? '',
      async read() {
        if (innerMsgContent || dataId !== undefined) return reader.getAttachment(attachment).content;
        throw new UnopenableError('empty', 'is only a link in its message. Fetch the file that it points to.');
      },
    };
  };
  return { entries: (message.attachments ?? []).map(entryOf) };
}
