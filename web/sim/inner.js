/** The key under which a sim, mesh or body keeps what the rest of Plimsoll needs and users do not. */
export const INNER = Symbol.for('plimsoll.inner');
