// Notes the textures that a model has to do without.
import { brief, counted } from '../messages/phrases.js';

/** @typedef {import('./companions.js').Entry} Entry */

/** Browsers decode none of these. */
const UNSHOWN = /\.(tga|tiff?|dds|ktx2?|basis|exr|psd)$/i;

/** @param {Set<string>} names @param {(named: string) => string} sentence @returns {import('../api.js').Repair[]} */
function noteOn(names, sentence) {
  const [first, ...others] = [...names].map((name) => brief(name.split(/[\\/]/).pop() || name));
  if (names.size === 0) return [];
  const more = others.length > 0 ? ` and ${counted(others.length)} more` : '';
  return [{ kind: 'untextured', count: names.size, message: sentence(first + more) }];
}

/** @typedef {ReturnType<typeof textureLog>} TextureLog */

export function textureLog() {
  const [missing, unshown] = [new Set(), new Set()];
  return {
    /** Records what became of a texture, and passes its file on. @param {string | undefined} name @param {Entry | undefined} found */
    record(name, found) {
      if (name && !found) missing.add(name);
      if (found && UNSHOWN.test(found.path)) unshown.add(found.path);
      return found;
    },
    /** One that is in a format which we do not decode. @param {string} name */
    passOver: (name) => void unshown.add(name),
    notes: () => [
      ...noteOn(
        missing,
        (named) =>
          `Could not find the texture ${named}, so plain colour is drawn. Bring the textures along with the model.`,
      ),
      ...noteOn(
        unshown,
        (named) =>
          `Cannot show the texture ${named}, so plain colour is drawn. Convert the textures to PNG or JPEG.`,
      ),
    ],
  };
}
