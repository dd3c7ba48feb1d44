// The widgets that the element and the pages share. None of them knows a figure.
export { find, h, icon, setText, svg } from './dom.js';
export {
  button,
  choiceButton,
  iconButton,
  menu,
  quantity,
  removeButton,
  slider,
  toggle,
} from './inputs.js';
export { chips, each, fold, group, only, plain, remade, section, whilst } from './layout.js';
export { csvOf, heading, layOut } from '../plot/index.js';
export { acceptComma } from './decimal-comma.js';
export { errorText, plainMessage } from './errors.js';
export { createPlot } from './plot.js';
export { default as widgetStyle } from './widgets.css';
export { default as benchStyle } from './bench.css';
export { default as helmStyle } from './helms.css';
export { copyBox, copyInto, saveCsv, saveFile } from './take-away.js';

/** @typedef {import('./layout.js').Widget} Widget */
