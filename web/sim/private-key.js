/** The key under which a sim, mesh or body keeps what the rest of Plimsoll needs and users do not. */
export const PRIVATE = Symbol.for('plimsoll.inner');

/** Keeps that key out of logs and comparisons. @param {object} owner */
export const hide = (owner) => Object.defineProperty(owner, PRIVATE, { enumerable: false });
