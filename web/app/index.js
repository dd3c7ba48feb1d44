// The site's pages. Each lesson's script is a bundle of its own, in lessons/scripts.
export { startPlayground } from './playground.js';
export { startViewer } from './viewer.js';
