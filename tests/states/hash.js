import { createHash } from 'node:crypto';

export const HASHES = new URL('hashes.json', import.meta.url);

/** JSON writes every bit of a double but the sign of a zero. */
export const hashOf = (played) =>
  createHash('sha256').update(JSON.stringify(played)).digest('hex').slice(0, 16);
