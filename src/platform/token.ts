import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** In hexadecimal, from the system's secure generator, in Node or a browser. */
export const newToken = (bytes = 16): string => bytesToHex(randomBytes(bytes));
