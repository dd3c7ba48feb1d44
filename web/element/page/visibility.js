// Watches whether a figure can be seen, so that it starts when it is near and rests when it is not.
import { surroundOf } from '../controls/screen.js';

/** @type {(entries: IntersectionObserverEntry[]) => boolean} */
const isIn = (entries) => entries[entries.length - 1].isIntersecting;

/**
 * Returns a function that stops watching.
 * @param {import('../figure.js').Figure} figure @param {import('../stage.js').Stage} stage
 * @param {Element} surface @param {(near: boolean) => void} neared
 */
export function watchVisibility(figure, stage, surface, neared) {
  if (typeof IntersectionObserver !== 'function') return () => {};
  function wake() {
    if (stage.visible && !document.hidden) stage.redraw();
    else stage.rest();
  }
  const resizing = new ResizeObserver(() => {
    requestAnimationFrame(stage.layer.resized);
    wake();
  });
  const sighting = [
    new IntersectionObserver((entries) => neared(isIn(entries)), { rootMargin: '300px' }),
    new IntersectionObserver((entries) => {
      stage.visible = isIn(entries);
      wake();
    }),
  ];
  // It runs while a plot of it can be seen, though its picture cannot.
  for (const observer of sighting) observer.observe(surroundOf(figure));
  for (const holder of [surface, ...stage.layer.holders]) resizing.observe(holder);
  document.addEventListener('visibilitychange', wake);
  return () => {
    for (const observer of [...sighting, resizing]) observer.disconnect();
    document.removeEventListener('visibilitychange', wake);
  };
}
