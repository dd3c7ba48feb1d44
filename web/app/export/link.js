// A scene in a URL's fragment: "#s1=", then its JSON, deflated, in base64url.
import {
  decodeText,
  deflate,
  encodeText,
  fromBase64,
  inflate,
  isRefusal,
  parseScene,
  toBase64,
} from '../../sim/index.js';
import { digest } from '../labs/digest.js';
import { forStudents } from '../labs/secrets.js';
import { words } from '../words.js';
import { checkSelfContained, checkUntrusted } from './link-limits.js';
import { sceneText } from './scene-text.js';

/** Of the packing. The scene inside has a version of its own. */
const FORMAT = 1;
/** What follows the data, such as the full stop of a sentence, is ignored. */
const PATTERN = /^#s(\d{1,9})=([\w-]*)/;
const MAX_CHARACTERS = 64000;
const MAX_BYTES = 2e6;

/** @param {string} hash */
export const holdsScene = (hash) => PATTERN.test(hash);

/** @param {import('../../sim/index.js').Scene} scene */
function tooLarge(scene) {
  const sized = checkSelfContained(scene).bodies.map(({ mesh, name }) => ({
    name: name || mesh.name,
    size: [mesh.data ?? '', ...Object.values(mesh.files ?? {})].reduce(
      (sum, { length }) => sum + length,
      0,
    ),
  }));
  const largest = sized.sort((a, b) => b.size - a.size)[0];
  const message = largest?.size ? words.LINK.largeMesh(largest.name) : words.LINK.largeScene;
  return new Error(message);
}

/** @param {import('../../sim/index.js').Scene} scene */
async function fragmentOf(scene) {
  checkSelfContained(scene);
  const bytes = encodeText(sceneText(scene));
  if (bytes.length > MAX_BYTES) throw tooLarge(scene);
  const data = toBase64(await deflate(bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  if (data.length > MAX_CHARACTERS) throw tooLarge(scene);
  return `#s${FORMAT}=${data}`;
}

/**
 * A lab's is for its students.
 * @param {import('../../sim/index.js').Scene} scene
 * @param {string | URL} page The page that is to open it.
 */
export const linkTo = async (scene, page) =>
  new URL(await fragmentOf(forStudents(scene)), page).href;

/** The key is harder to work out than the scene is to unpack, and need be no more. @param {string} fragment */
const withKey = (fragment) => `${fragment}&key=${digest(fragment).toString(36)}`;

/** One that opens a lab for editing in any browser. @param {import('../../sim/index.js').Scene} scene @param {string | URL} playground */
export const teachersLink = async (scene, playground) =>
  new URL(withKey(await fragmentOf(scene)), playground).href;

/** @param {string} hash */
export const isTeachersLink = (hash) => hash.startsWith(withKey(PATTERN.exec(hash)?.[0] ?? ''));

/** @param {string} data */
async function unpack(data) {
  try {
    const bytes = fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
    return await inflate(bytes, MAX_BYTES);
  } catch (cause) {
    if (isRefusal(cause) && cause.code === 'too-large') throw cause;
    throw new Error(words.LINK.damaged, { cause });
  }
}

/** The scene that a link holds, checked as a stranger's. @param {string} hash */
export async function sceneInLink(hash) {
  const [, format, data] = PATTERN.exec(hash) ?? [];
  if (!format) throw new Error(words.LINK.empty);
  if (Number(format) > FORMAT) throw new Error(words.LINK.newer(format, FORMAT));
  if (data.length > MAX_CHARACTERS)
    throw new Error(words.LINK.tooLong(words.countText(MAX_CHARACTERS)));
  return checkUntrusted(parseScene(decodeText(await unpack(data)), 'link'));
}
