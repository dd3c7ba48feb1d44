// The properties that stand for attributes. React and its like set a property wherever there is one.
import { numberIn } from './attributes.js';

const TEXTS = [
  'mesh',
  'files',
  'entry',
  'units',
  'up',
  'forward',
  'sea',
  'staging',
  'controls',
  'overlays',
  'poster',
  'alt',
];
const NUMBERS = ['length', 'density'];
/** With these, which are the figure's own, they are all that a page may set. */
const OTHERS = ['scene', 'view', 'paused', 'speed', 'selected'];

/** A list is joined, and null or undefined removes the attribute. @param {HTMLElement} prototype */
export function reflectAttributes(prototype) {
  for (const name of [...TEXTS, ...NUMBERS]) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        const text = this.getAttribute(name) ?? undefined;
        return text !== undefined && NUMBERS.includes(name) ? numberIn(text) : text;
      },
      set(value) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, Array.isArray(value) ? value.join(' ') : value);
      },
    });
  }
}

/**
 * Takes away the properties that a page set before the element was defined, which would hide the real ones.
 * @param {any} figure @returns {[name: string, value: unknown][]} In the order in which they were set.
 */
export function takeEarlyProperties(figure) {
  const early = Object.entries(figure).filter(([name]) =>
    [TEXTS, NUMBERS, OTHERS].flat().includes(name),
  );
  for (const [name] of early) delete figure[name];
  return early;
}
