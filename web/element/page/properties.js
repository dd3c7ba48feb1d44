// The properties that stand for attributes. React and its like set a property wherever there is one.
import { ATTRIBUTES, numberIn } from './attributes.js';

const NUMBERS = ['length', 'density', 'draft', 'duration'];
/** All that a page may set. */
const SETTABLE = [...ATTRIBUTES, 'view', 'selected'];

/** For each that has no property of its own. A list is joined, and null or undefined removes the attribute. @param {HTMLElement} prototype */
export function reflectAttributes(prototype) {
  for (const name of ATTRIBUTES.filter((each) => !Object.hasOwn(prototype, each))) {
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
  const early = Object.entries(figure).filter(([name]) => SETTABLE.includes(name));
  for (const [name] of early) delete figure[name];
  return early;
}
