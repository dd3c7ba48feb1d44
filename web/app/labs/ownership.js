// Who may open a lab's link in the playground, which shows every value.
import { VIEW, check } from '../../sim/index.js';
import { isTeachersLink } from '../export/link.js';
import { inLanguage } from '../words.js';
import { digest } from './digest.js';
import { hasSecrets, valuesOf } from './secrets.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */

/** @param {Scene} scene */
const secretsOf = (scene) =>
  digest([check(VIEW.fields.lab, scene.view?.lab ?? {}, 'lab'), valuesOf(scene)]);

/**
 * A link's scene, if it has no secrets, is the teacher's link, or has only secrets that this browser
 * already keeps. Otherwise the page leaves for the lab's own, and this never settles.
 * @param {Scene} scene @param {string} hash @param {() => Promise<{ scene: Scene }[]>} listKept
 * @returns {Promise<Scene>}
 */
export async function forEditing(scene, hash, listKept) {
  if (!hasSecrets(scene) || isTeachersLink(hash)) return scene;
  const secrets = secretsOf(scene);
  const own = (await listKept()).find((kept) => secretsOf(kept.scene) === secrets)?.scene;
  if (own) {
    const bodies = scene.bodies?.map((body, i) => ({ ...body, name: own.bodies?.[i].name }));
    return { ...scene, bodies };
  }
  location.replace(inLanguage(new URL(`lab.html?sent${hash}`, location.href)));
  return new Promise(() => {});
}
