export { createSim, PlimsollError } from '../../web/sim/index.js';

/** The error that an action throws or rejects with. */
export async function errorOf(action) {
  try {
    await action();
  } catch (error) {
    return error;
  }
  throw new Error('There was no error.');
}

export const relative = (actual, expected) => Math.abs(actual / expected - 1);
