// The current and the wind on bodies, each as a speed and the direction that it goes in.
import { RADIANS, settingsOf } from '../../../sim/index.js';
import { group, h, quantity, slider } from '../../../ui/index.js';
import { asideOf } from '../../set-aside.js';
import { announce } from '../binding.js';
import { wordsOf } from './words.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */

/** @param {number} value */
const tidy = (value) => Number(value.toFixed(9)) + 0;

/**
 * @param {'current' | 'breeze'} name @param {number} fastest The slider's end.
 * @param {(settings: ReturnType<typeof settingsOf>) => number[] | undefined} read
 * @param {(velocity: number[] | null) => import('../../../sim/index.js').Changes} write
 * @returns {(figure: Figure) => Widget}
 */
const stream = (name, fastest, read, write) => (figure) => {
  function present() {
    const { sim } = figure;
    const [x, z] = (sim && read(settingsOf(sim))) ?? [0, 0];
    // At rest it has no direction of its own.
    const direction = x || z ? Math.atan2(z, x) / RADIANS : (asideOf(sim)[name] ?? 0);
    return (
      sim && { speed: Number(Math.hypot(x, z).toFixed(6)), direction: Number(direction.toFixed(4)) }
    );
  }
  /** @param {{ speed?: number, direction?: number }} changes */
  function change(changes) {
    const { speed = 0, direction = 0 } = { ...present(), ...changes };
    const velocity = [Math.cos, Math.sin].map((part) => tidy(speed * part(direction * RADIANS)));
    figure.sim?.set(write(speed > 0 ? velocity : null));
    asideOf(figure.sim)[name] = direction;
    announce(figure, name, velocity);
  }
  const [label, towards] = wordsOf(figure).STREAMS[name];
  return group(h('div'), [
    slider(quantity(label, 'm/s', 0, 1000, [0, fastest]), {
      step: fastest / 60,
      get: () => present()?.speed,
      set: (speed) => change({ speed }),
    }),
    slider(quantity(towards, '°', -360, 360, [-180, 180]), {
      get: () => present()?.direction,
      set: (direction) => change({ direction }),
    }),
  ]);
};

export const STREAM_CONTROLS = {
  current: stream(
    'current',
    3,
    ({ water }) => water.current,
    // No current runs through a wall, so that gives way.
    (current) => ({ water: { current, ...(current?.[0] && { wall: null }) } }),
  ),
  breeze: stream(
    'breeze',
    30,
    ({ air }) => air.wind ?? undefined,
    (wind) => ({ air: { wind: wind ?? [0, 0] } }),
  ),
};
