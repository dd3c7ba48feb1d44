// The package's `plimsoll`. Its types are web/sim/api.d.ts.
export { PlimsollError, createSim } from '../../sim/index.js';
