// What the element loads on demand. In the script-tag bundle, parts.js takes this file's place.
export const loadStudy = () => import('./study-part.js');
