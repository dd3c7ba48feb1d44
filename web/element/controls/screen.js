// The buttons in a picture's corner: full screen, and in a lab, zoom.
import { h, iconButton } from '../../ui/index.js';
import { wordsOf } from '../page/language.js';
import { announce } from './binding.js';

/** @typedef {import('../figure.js').Figure} Figure */

/** The height of a screen, in CSS pixels, on which marks have their usual size. */
const PLAIN_HEIGHT = 400;

/** The part of the page that belongs with a figure, such as its own sliders and plots. @param {Figure} figure */
export const surroundOf = (figure) => figure.closest('[data-plimsoll-figure]') ?? figure;

/** @param {Figure} figure */
const fillsScreen = (figure) => figure.ownerDocument.fullscreenElement === surroundOf(figure);

/** How much larger than usual to draw labels and lines, so that they read from the back of a room. @param {Figure} figure */
export const magnificationOf = (figure) =>
  fillsScreen(figure) ? Math.max(1, Math.min(innerHeight, innerWidth) / PLAIN_HEIGHT) : 1;

/** @param {Figure} figure */
export function toggleScreen(figure) {
  if (!figure.ownerDocument.fullscreenEnabled) return;
  const change = fillsScreen(figure)
    ? figure.ownerDocument.exitFullscreen()
    : surroundOf(figure).requestFullscreen();
  change.catch(console.warn);
}

/** @param {Figure} figure @param {import('../stage.js').Stage} stage @param {number} factor */
export function zoom(figure, stage, factor) {
  stage.camera.zoom(factor);
  stage.redraw();
  announce(figure, 'camera', figure.view.camera);
}

/** @param {Figure} figure @param {import('../stage.js').Stage} stage @returns {import('../../ui/index.js').Widget} */
export function screenTools(figure, stage) {
  const words = wordsOf(figure);
  const zooms = [
    iconButton(words.CONTROLS.zoomIn, 'M5 12h14M12 5v14', () => zoom(figure, stage, 1 / 1.4)),
    iconButton(words.CONTROLS.zoomOut, 'M5 12h14', () => zoom(figure, stage, 1.4)),
  ];
  const full = iconButton(words.CONTROLS.fullScreen, 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5', () =>
    toggleScreen(figure),
  );
  const node = h('div', { class: 'playback tools', part: 'tools' }, ...zooms, full);
  full.hidden = !figure.ownerDocument.fullscreenEnabled;
  return {
    node,
    sync() {
      const inLab = Boolean(figure.view.lab);
      for (const each of zooms) each.hidden = !inLab;
      node.hidden = full.hidden && !inLab;
      node.classList.toggle('shy', !inLab);
      full.setAttribute('aria-pressed', String(fillsScreen(figure)));
    },
  };
}
