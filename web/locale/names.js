// Names that the schema and the catalogue declare, in the reader's language.

/** @param {Record<string, string>} names By their English. */
export function namesIn(names) {
  const translated = (/** @type {string} */ english) =>
    Object.hasOwn(names, english) ? names[english] : english;
  return {
    translated,
    /** A name from the catalogue or the schema, as people read it. @param {string} name */
    titled: (name) => translated(name === 'pla' ? 'PLA' : capitalised(name.replace('-', ' '))),
  };
}

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
