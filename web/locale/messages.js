// The library's errors, for a reader who has never seen its code.
import { PLAIN_WORDS } from './en.js';

const PATH =
  /^scene\b|\b(?:scene|body|changes|options|view|mesh|sea|water)(?:\.[a-zA-Z]+|\[\d+\])+/g;

/** `scene.bodies[0].centerOfMass` is "the centre of mass of body 1". @param {string} path */
function wordsFor(path) {
  const steps = [...path.matchAll(/([a-zA-Z]+)(?:\[(\d+)\])?/g)].map(([, name, index]) => {
    const item = index && PLAIN_WORDS.items[name];
    const words = PLAIN_WORDS.fields[name] ?? name.replace(/[A-Z]/g, ' $&').toLowerCase();
    return item ? { item: `${item} ${Number(index) + 1}` } : { words };
  });
  const { item, words } = steps[steps.length - 1];
  return item ?? PLAIN_WORDS.field(words, steps.findLast((step) => step.item)?.item);
}

/** An error's message, with words in place of the paths of fields. @param {any} error */
export function plainMessage(error) {
  /** @type {string} */
  const message = error?.message ?? String(error);
  // Other errors may name a file, such as mesh.obj.
  if (!['invalid-value', 'unknown-field'].includes(error?.code)) return message;
  const plain = message.replace(PATH, wordsFor).replace('a finite number', 'a number');
  return plain[0].toUpperCase() + plain.slice(1);
}
