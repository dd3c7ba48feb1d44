// The path of a value at fault, in English, for a reader who has never seen the code.

/** What the scene's lists hold. @type {Record<string, string>} */
const ITEMS = {
  bodies: 'body',
  ballast: 'weight',
  waves: 'wave',
  hollows: 'hollow',
  groups: 'layer',
  lines: 'line',
};
/** @type {Record<string, string>} */
const FIELDS = {
  centerOfMass: 'centre of mass',
  gyradii: 'radius of gyration',
  from: 'first end',
  to: 'second end',
};

/** `['scene', 'bodies', 0, 'centerOfMass']` is "the centre of mass of body 1". @param {(string | number)[]} path */
export function pathInWords(path) {
  const steps = path.flatMap((name, i) => {
    if (typeof name === 'number') return [];
    const index = path[i + 1];
    const item = typeof index === 'number' && ITEMS[name] && `${ITEMS[name]} ${index + 1}`;
    return { item, words: FIELDS[name] ?? name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase() };
  });
  const { item, words } = steps[steps.length - 1];
  const owner = steps.findLast((step) => step.item)?.item;
  return item || (owner ? `the ${words} of ${owner}` : `the ${words}`);
}
