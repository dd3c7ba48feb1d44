// A throttle and a tiller for the selected body, with its speed and heading.
import { HELM_RANGE, KNOT } from '../../../sim/index.js';
import { h, setText } from '../../../ui/index.js';
import { fitHelm, helmOf, steer } from '../../helm.js';
import { wordsOf } from './words.js';

/** @typedef {import('../../figure.js').Figure} Figure */

/** The throttle drops into neutral within this many per cent. */
const DETENT = 6;

/** @param {Figure} figure @returns {import('../../../ui/index.js').Widget} */
export function helmControl(figure) {
  fitHelm(figure);
  const words = wordsOf(figure);
  const [throttle, tiller] = [100 * HELM_RANGE.astern, 100].map((back) =>
    h('input', { type: 'range', min: -back, max: 100, step: 5 }),
  );
  throttle.addEventListener('input', () => {
    const { valueAsNumber: percent } = throttle;
    steer(figure, {
      throttle: held === throttle && Math.abs(percent) < DETENT ? 0 : percent / 100,
    });
  });
  tiller.addEventListener('input', () => steer(figure, { tiller: tiller.valueAsNumber / 100 }));

  /** @type {HTMLInputElement | undefined} */
  let held;
  for (const lever of [throttle, tiller]) {
    lever.addEventListener('pointerdown', () => (held = lever));
    // A touch goes on moving a slider after the browser has cancelled its pointer.
    for (const type of ['mouseup', 'touchend', 'touchcancel'])
      lever.addEventListener(type, () => setTimeout(letGo, 0, lever));
  }
  /** The tiller centres itself, and the keys work again. @param {HTMLInputElement} lever */
  function letGo(lever) {
    held = undefined;
    if (lever === tiller) steer(figure, { tiller: 0 });
    figure.focus({ preventScroll: true });
    sync();
  }

  const [speed, heading, power, rudder] = Array.from({ length: 4 }, () => h('span'));
  /** @type {(name: string, lever: HTMLInputElement, value: HTMLElement) => HTMLElement} */
  function labelled(name, lever, value) {
    lever.setAttribute('aria-label', name);
    return h('div', {}, h('div', { 'aria-hidden': 'true' }, h('span', {}, name), value), lever);
  }
  /** @type {(lever: HTMLInputElement, value: HTMLElement, share: number, text: string) => void} */
  function show(lever, value, share, text) {
    lever.disabled = !figure.selected;
    if (lever !== held) lever.valueAsNumber = 100 * share;
    if (value.textContent !== text) lever.setAttribute('aria-valuetext', text);
    setText(value, text);
  }

  function sync() {
    const { selected, view } = figure;
    const now = helmOf(figure);
    show(throttle, power, now.throttle, words.HELM.power(Math.round(100 * now.throttle)));
    show(tiller, rudder, now.tiller, words.HELM.rudder(Math.round(selected?.motor?.angle ?? 0)));
    const [x, , z] = selected?.velocity ?? [0, 0, 0];
    const metres = Math.hypot(x, z);
    setText(
      speed,
      words.HELM.speed(
        words.marked((metres / KNOT).toFixed(1)),
        words.measureText(Number(metres.toFixed(2)), 'm/s', view.units, 2),
      ),
    );
    setText(heading, words.HELM.heading((Math.round(selected?.heading ?? 0) + 360) % 360));
  }

  const node = h(
    'div',
    { class: 'helm', part: 'helm', role: 'group', 'aria-label': words.HELM.name },
    h('output', { 'aria-live': 'off' }, speed, heading),
    labelled(words.HELM.tiller, tiller, rudder),
    labelled(words.HELM.throttle, throttle, power),
    h('small', {}, words.HELM.keys),
  );
  return { node, sync };
}
