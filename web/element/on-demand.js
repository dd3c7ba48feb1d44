// What the element loads on demand. The script-tag bundles use web/entries/script-loader.js instead.

export const loadAdvancedControls = () => import('./controls/advanced/all.js');

export const loadEncoder = () => import('./clip/encoder.js');
