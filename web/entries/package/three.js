// The package's `plimsoll/three`. Its types are web/three/api.d.ts.
export { createWater, follow, meshFrom } from '../../three/index.js';
