// Names that the schema and the catalogue declare, in the reader's language.
import { NAMES } from './en.js';

/** @param {string} english */
export const translated = (english) => (Object.hasOwn(NAMES, english) ? NAMES[english] : english);

/** A name from the catalogue or the schema, as people read it. @param {string} name */
export const titled = (name) =>
  translated(name === 'pla' ? 'PLA' : name[0].toUpperCase() + name.slice(1).replace('-', ' '));
