export { PlimsollError } from './errors.js';
export { createSim } from './sim.js';
