/** A file as its holder gives it. */
export interface Entry {
  /** As it is stored, so it may be anything. */
  name: string;
  /** What it claims to unpack to, where that is known beforehand. */
  size?: number;
  /** An attachment's media type, or '' if it has none. Only attachments are told by more than their names. */
  mediaType?: string;
  read(): Promise<Uint8Array>;
}

/** An open ZIP or message, or the attachments of a PDF. */
export interface Container {
  entries: Entry[];
  /** Why some may be missing. It completes a sentence that starts with its name. */
  failure?: string;
}
