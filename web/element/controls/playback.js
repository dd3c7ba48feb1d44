// Pause, step, slow motion and reset.
import { h, iconButton } from '../../ui/index.js';
import { wordsOf } from '../page/language.js';
import { announce } from './binding.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../ui/index.js').Widget} Widget */

const SLOW = 0.2;

/** @param {Figure} figure @param {() => void} reset @returns {Widget} */
export function playback(figure, reset = () => figure.reset()) {
  const words = wordsOf(figure);
  /** @type {(name: string, path: string, property: 'paused' | 'speed', next: () => unknown) => HTMLButtonElement} */
  const setter = (name, path, property, next) =>
    iconButton(name, path, () =>
      announce(figure, property, Object.assign(figure, { [property]: next() })[property]),
    );
  const [PLAY, PAUSE] = ['M8 5v14l11-7z', 'M8.5 5v14M15.5 5v14'];
  const pause = setter(words.CONTROLS.pause, PAUSE, 'paused', () => !figure.paused);
  const slow = setter(words.CONTROLS.slow, 'M4 17a9 9 0 1 1 16 0M12 14l-4-4', 'speed', () =>
    figure.speed < 1 ? 1 : SLOW,
  );
  const step = iconButton(words.CONTROLS.step, 'M6 6v12l9-6zM18 6v12', () => {
    figure.paused = true;
    figure.sim?.step();
    announce(figure, 'paused', true);
  });
  const again = iconButton(words.CONTROLS.reset, 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13', () => {
    reset();
    announce(figure, 'reset', undefined);
  });
  return {
    node: h(
      'div',
      { class: 'playback', part: 'playback', role: 'group', 'aria-label': words.CONTROLS.playback },
      pause,
      step,
      slow,
      again,
    ),
    sync() {
      slow.setAttribute('aria-pressed', String(figure.speed < 1));
      const name = figure.paused ? words.CONTROLS.play : words.CONTROLS.pause;
      if (pause.title === name) return;
      pause.title = name;
      pause.setAttribute('aria-label', name);
      pause.querySelector('path')?.setAttribute('d', figure.paused ? PLAY : PAUSE);
    },
  };
}
