// The key that was typed in the app. It leaves this file only for a request to the address that it was given for.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { KeptKey } from '../../../shared/contract/app-state.ts';
import { addressOf, chatUrl, isSameAddress } from '../../../shared/endpoint.ts';
import { InkcheckError } from '../../../shared/errors.ts';
import { dataFolder } from '../../system/paths.ts';
import { makeFolder, makePrivateFile } from '../../system/private-files.ts';

/** The system's own store of secrets. */
export interface Keychain {
  /** Undefined where the system has none that would protect the text. */
  encrypt(text: string): Promise<Buffer | undefined>;
  decrypt(encrypted: Buffer): Promise<string>;
}

/** The address is encrypted with the key, so that changing the one in the clear sends the key nowhere. */
const SECRET = z.object({ address: z.string(), key: z.string() });
const FILE = z.object({ address: z.string(), encrypted: z.base64() });

const path = (): string => join(dataFolder(), 'api-key.json');

export const environmentKey = (): string => process.env.INKCHECK_API_KEY?.trim() ?? '';

/** An HTTP library would quote a header that it refuses. */
export function checkedKey(key: string, name: string): string {
  if (!/[^ -~]/.test(key.trim())) return key.trim();
  throw new InkcheckError(`${name} holds a character that no key has. Copy the key again.`);
}

export class ApiKey {
  readonly #keychain: Keychain | undefined;
  /** Where it cannot be stored safely. */
  #inMemory: z.infer<typeof SECRET> | undefined;

  constructor(keychain: Keychain | undefined) {
    this.#keychain = keychain;
  }

  state(): KeptKey | null {
    const address = (this.#inMemory ?? this.#stored())?.address;
    return address === undefined ? null : { address, stored: !this.#inMemory };
  }

  /** Replaces the one before. */
  async keep(endpoint: string, key: string): Promise<void> {
    const secret = { address: addressOf(chatUrl(endpoint)), key: checkedKey(key, 'The key') };
    const encrypted = await this.#keychain?.encrypt(JSON.stringify(secret)).catch(() => undefined);
    this.forget();
    if (!encrypted) return void (this.#inMemory = secret);
    makeFolder(dataFolder());
    makePrivateFile(path());
    writeFileSync(path(), JSON.stringify({ address: secret.address, encrypted: encrypted.toString('base64') }));
  }

  forget(): void {
    this.#inMemory = undefined;
    // A host without a keychain leaves the desktop app's key alone.
    if (this.#keychain) rmSync(path(), { force: true });
  }

  /** Any other address gets what the environment holds, as it does from the command. */
  async keyFor(endpoint: string): Promise<string> {
    const stored = this.#stored();
    const secret =
      this.#inMemory ?? (stored && isSameAddress(endpoint, stored.address) ? await this.#decrypt(stored) : undefined);
    return secret && isSameAddress(endpoint, secret.address) ? secret.key : environmentKey();
  }

  async #decrypt({ encrypted }: z.infer<typeof FILE>): Promise<z.infer<typeof SECRET>> {
    try {
      return SECRET.parse(JSON.parse(await this.#keychain!.decrypt(Buffer.from(encrypted, 'base64'))));
    } catch {
      // The cause is left out, as a parser's message quotes its input.
      throw new InkcheckError('The stored key cannot be read. Unlock this system’s keychain, or type the key again.');
    }
  }

  /** A damaged file is no key. */
  #stored(): z.infer<typeof FILE> | undefined {
    try {
      return this.#keychain && FILE.parse(JSON.parse(readFileSync(path(), 'utf8')));
    } catch {
      return undefined;
    }
  }
}
