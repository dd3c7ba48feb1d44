// A scene in words and numbers: the read-out, and what a screen reader hears.
import { lengthText } from '../render/gauges.js';
import { GIVES_AWAY, hides } from '../render/lab.js';
import { perLoading } from '../render/loading.js';
import { measureText, shownUnit } from '../render/measures.js';
import { seaSummary } from '../sim/drawing.js';
import { flotationOf } from '../sim/stability.js';
import { inverseRotation, norm, rotate } from '../sim/vectors.js';
import { figure, h, setText } from './dom.js';
import { READINGS, volumeOf } from './readings.js';
import { ATTITUDES, DESCRIPTION, FATES, READOUT, SPOKEN_UNITS } from './text.js';

/** @typedef {import('../sim/body.js').Body} Body */
/** @typedef {import('../sim/api.js').View} View */

/** @typedef {ReturnType<typeof flotationOf>} Flotation */

/** Which way is up, in mesh axes. @param {ArrayLike<number>} rotation */
export const upIn = (rotation) => rotate(inverseRotation(rotation), [0, 1, 0]);

/** @param {ArrayLike<number>} rotation */
export function attitudeOf(rotation) {
  const [x, y, z] = upIn(rotation);
  if (Math.abs(y) > 0.9) return y > 0 ? ATTITUDES.upright : ATTITUDES.inverted;
  if (Math.abs(y) > 0.5) return y > 0 ? ATTITUDES.tilted : ATTITUDES.tiltedOver;
  return Math.abs(x) > Math.abs(z) ? ATTITUDES.onEnd : ATTITUDES.onSide;
}

/** @param {number} volume In m³. @param {View['units']} units */
export const volumeText = (volume, units) =>
  units === 'us'
    ? volume < 0.01
      ? measureText(1e6 * volume, 'mL', units)
      : measureText(volume, 'm³', units)
    : volume >= 1
      ? `${figure(volume)} m³`
      : volume >= 1e-3
        ? `${figure(volume * 1e3)} L`
        : `${figure(volume * 1e6)} mL`;

/**
 * What a body does in still water, as a phrase whose subject is left out.
 * @param {Body} body @param {Flotation} flotation @param {ArrayLike<number>} rotation @param {number} waterDensity
 * @param {View} view
 */
export function fateOf(
  body,
  { floats, swamped, holdsAir, freeboard },
  rotation,
  waterDensity,
  view,
) {
  const veiled = hides(view, GIVES_AWAY.share);
  const share = body.mass / (waterDensity * volumeOf(body));
  if (!holdsAir && Math.abs(share - 1) < 1e-9) return veiled ? FATES.hangsOnly : FATES.hangs;
  if (!floats) return swamped ? FATES.swampsAndSinks : FATES.sinks;
  const attitude = attitudeOf(rotation);
  if (swamped) return FATES.swamped(attitude);
  if (holdsAir && share > 1) return FATES.onAir(attitude);
  // Beside held air, the share of the material that is under water is not the share of the densities.
  if (holdsAir && attitude === ATTITUDES.upright)
    return FATES.withFreeboard(lengthText(freeboard, view.units));
  if (holdsAir) return FATES.withAir(attitude);
  if (veiled) return FATES.floatsOnly(attitude);
  return FATES.floats(attitude, Math.round(100 * share));
}

const presentFlotation = perLoading((body) =>
  flotationOf(body, attitudeOf(body.rotation) === ATTITUDES.upright ? [0, 0, 0, 1] : body.rotation),
);

/** @param {number} value @param {string} unit @param {View} view */
function spoken(value, unit, view, digits = 3) {
  const [name, size] = shownUnit(unit, view.units);
  return `${figure(value / size, digits)} ${SPOKEN_UNITS[name]}`;
}

/** @param {import('../sim/sim.js').Sim} sim @param {Body} body @param {number} waterDensity @param {View} view */
function describeBody(sim, body, waterDensity, view) {
  const { rotation, floodedVolume } = body;
  const flotation = presentFlotation(sim, body, attitudeOf(rotation));
  const state =
    floodedVolume > 0
      ? FATES.flooded(volumeText(floodedVolume, view.units))
      : fateOf(body, flotation, rotation, waterDensity, view);
  const name = body.name || DESCRIPTION.unnamed;
  if (hides(view, GIVES_AWAY.mass)) return DESCRIPTION.mystery(name, state);
  return DESCRIPTION.body(name, spoken(body.density, 'kg/m³', view), state);
}

/** @param {import('../sim/sim.js').Sim} sim @param {number} waterDensity @param {View} view */
export function describeScene(sim, waterDensity, view) {
  const { height } = seaSummary(sim);
  const { bodies } = sim;
  const sea = height > 0 ? DESCRIPTION.waves(spoken(height, 'm', view, 2)) : DESCRIPTION.calm;
  const more = bodies.length > 5 ? [DESCRIPTION.more(bodies.length - 5)] : [];
  return [
    ...bodies.slice(0, 5).map((body) => describeBody(sim, body, waterDensity, view)),
    ...more,
    sea,
  ].join(' ');
}

/**
 * Components to the same decimal place, so that rounding noise reads as zero.
 * @param {number[]} vector @param {number} scale A size that is large for this quantity.
 */
function components(vector, scale) {
  const grain = 10 ** (Math.floor(Math.log10(Math.max(scale, norm(vector), 1e-30))) - 2);
  return vector.map((value) => figure(Math.round(value / grain) * grain)).join(', ');
}

/** Those that the view does not hide. @param {Body} body @param {View} view @returns {string[][]} Labels and values. */
function readings(body, view) {
  const [weight, size] = [norm(body.forces.gravity.force), Math.cbrt(volumeOf(body))];
  /** @type {Record<string, number>} */
  const large = { position: size, buoyancy: weight, force: weight, torque: 0.1 * weight * size };
  const isShown = (/** @type {string} */ name) => !hides(view, READINGS[name].givesAway);
  const names = /** @type {const} */ ([
    'mass',
    'volume',
    'inertia',
    'position',
    'buoyancy',
    'force',
    'torque',
  ]);
  return names.filter(isShown).map((name) => {
    const [unit, one] = shownUnit(READINGS[name].unit, view.units);
    const values = READINGS[name].of(body).map((value) => value / one);
    const numbers =
      name in large
        ? components(values, large[name] / one)
        : values.map((value) => figure(value, name === 'mass' ? 4 : 3)).join(', ');
    const text = `${numbers} ${unit}`;
    if (name !== 'volume' || !isShown('submerged')) return [READOUT[name], text];
    return [READOUT.volume, READOUT.submerged(text, Math.round(READINGS.submerged.of(body)[0]))];
  });
}

/** It is made again when the hidden values change. @param {import('./figure.js').Figure} subject @returns {import('./widgets.js').Widget} */
export function readout(subject) {
  const node = h('dl', { class: 'readout', part: 'readout' });
  return {
    node,
    sync() {
      const body = subject.selected;
      node.hidden = !body;
      if (!body) return;
      const texts = readings(body, subject.view).flat();
      if (!node.firstChild) node.append(...texts.map((_, i) => h(i % 2 ? 'dd' : 'dt')));
      texts.forEach((text, i) => setText(node.children[i], text));
    },
  };
}
