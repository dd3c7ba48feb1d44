// What the renderer loads on demand. In the script-tag bundle, element/parts.js takes this file's place.
export const loadBaker = () => import('./bake-part.js');
