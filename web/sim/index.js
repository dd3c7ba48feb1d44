export { PlimsollError } from './errors.js';
export { createSim } from './sim.js';

export { fromBase64, inflate } from './encoding.js';
