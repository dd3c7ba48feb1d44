// The adapter for three.js. Its types are api.d.ts.
export { follow } from './follow.js';
export { meshFrom } from './mesh-from.js';
export { createWater } from './water.js';
