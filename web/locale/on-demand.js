// What the locale loads on demand. The script-tag bundles use web/entries/script-loader.js instead.

/** @param {string} language @returns {Promise<Record<string, object>>} */
export const loadTable = (language) => import(`./translations/${language}.js`);
