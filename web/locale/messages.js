// The library's errors, for a reader who has never seen its code. Like them, they are in English.

/** What its lists hold. @type {Record<string, string>} */
const ITEMS = {
  bodies: 'body',
  ballast: 'weight',
  waves: 'wave',
  hollows: 'hollow',
  groups: 'layer',
};
/** @type {Record<string, string>} */
const FIELDS = { centerOfMass: 'centre of mass', gyradii: 'radius of gyration' };

const PATH =
  /^scene\b|\b(?:scene|body|changes|options|view|mesh|sea|water)(?:\.[a-zA-Z]+|\[\d+\])+/g;

/** `scene.bodies[0].centerOfMass` is "the centre of mass of body 1". @param {string} path */
function wordsFor(path) {
  const steps = [...path.matchAll(/([a-zA-Z]+)(?:\[(\d+)\])?/g)].map(([, name, index]) => {
    const item = index && ITEMS[name];
    const words = FIELDS[name] ?? name.replace(/[A-Z]/g, ' $&').toLowerCase();
    return item ? { item: `${item} ${Number(index) + 1}` } : { words };
  });
  const { item, words } = steps[steps.length - 1];
  const owner = steps.findLast((step) => step.item)?.item;
  return item ?? (owner ? `the ${words} of ${owner}` : `the ${words}`);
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
