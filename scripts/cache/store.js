// Files kept outside the checkout, each under a digest of all that it was made from.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ROOT } from '../run.js';

export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'plimsoll');

/** @param {(string | Uint8Array)[]} parts */
export function digest(parts) {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex');
}

/** A command or a path as it reads in every checkout. @param {string} text */
export const portable = (text) => text.replaceAll(resolve(ROOT), '.');

/** @param {string} kind @param {string} key */
export function recall(kind, key) {
  const path = join(CACHE, kind, key);
  return existsSync(path) ? readFileSync(path) : undefined;
}

/**
 * Writes whole or not at all, since another checkout may be reading.
 * @param {string} kind @param {string} key @param {string | Uint8Array} content
 */
export function keep(kind, key, content) {
  const path = join(CACHE, kind, key);
  const draft = `${path}.${randomUUID()}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, path);
}
