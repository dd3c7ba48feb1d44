// Every word that a reader sees, and how numbers and units are written. It imports no other layer.
export * from './en.js';
export { plainMessage } from './messages.js';
export { titled, translated } from './names.js';
export { countText, percentText, roundStep, rounded } from './numbers.js';
export {
  lengthText,
  lengthUnit,
  massText,
  measureText,
  shownUnit,
  volumeText,
} from './measures.js';

/** @typedef {import('./measures.js').Units} Units */
