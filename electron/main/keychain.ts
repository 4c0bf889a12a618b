import { safeStorage } from 'electron';
import type { Keychain } from '../service/model/api-key.ts';

/** On Linux without a secret store, Chromium falls back to a password that is in its source, and tags the result so. */
const FIXED_PASSWORD_TAG = 'v10';

export const keychain: Keychain = {
  async encrypt(text) {
    if (!(await safeStorage.isAsyncEncryptionAvailable())) return undefined;
    const encrypted = await safeStorage.encryptStringAsync(text);
    const unprotected = process.platform === 'linux' && encrypted.toString('latin1').startsWith(FIXED_PASSWORD_TAG);
    return unprotected ? undefined : encrypted;
  },
  decrypt: async (encrypted) => (await safeStorage.decryptStringAsync(encrypted)).result,
};
