// A scene in words and numbers: the read-out, and what a screen reader hears.
import { lengthText } from '../render/gauges.js';
import { perLoading } from '../render/loading.js';
import { seaSummary } from '../sim/inside.js';
import { flotationOf } from '../sim/stability.js';
import { add, inverseRotation, norm, rotate } from '../sim/vectors.js';
import { figure, h, setText } from './dom.js';
import { ATTITUDES, DESCRIPTION, FATES, READOUT } from './text.js';

/** @typedef {import('../sim/body.js').Body} Body */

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

/** @param {number} volume In m³. */
export const volumeText = (volume) =>
  volume >= 1
    ? `${figure(volume)} m³`
    : volume >= 1e-3
      ? `${figure(volume * 1e3)} L`
      : `${figure(volume * 1e6)} mL`;

/**
 * What a body does in still water, as a phrase whose subject is left out.
 * @param {Body} body @param {Flotation} flotation @param {ArrayLike<number>} rotation @param {number} waterDensity
 */
export function fateOf(body, { floats, swamped, holdsAir, freeboard }, rotation, waterDensity) {
  const share = body.mass / (waterDensity * body.mesh.volume * body.scale ** 3);
  if (!holdsAir && Math.abs(share - 1) < 1e-9) return FATES.hangs;
  if (!floats) return swamped ? FATES.swampsAndSinks : FATES.sinks;
  const attitude = attitudeOf(rotation);
  if (swamped) return FATES.swamped(attitude);
  if (holdsAir && share > 1) return FATES.onAir(attitude);
  // Beside held air, the share of the material that is under water is not the share of the densities.
  if (holdsAir && attitude === ATTITUDES.upright) return FATES.withFreeboard(lengthText(freeboard));
  if (holdsAir) return FATES.withAir(attitude);
  return FATES.floats(attitude, Math.round(100 * share));
}

const presentFlotation = perLoading((body) =>
  flotationOf(body, attitudeOf(body.rotation) === ATTITUDES.upright ? [0, 0, 0, 1] : body.rotation),
);

/** @param {import('../sim/sim.js').Sim} sim @param {Body} body @param {number} waterDensity */
function describeBody(sim, body, waterDensity) {
  const { rotation, floodedVolume } = body;
  const flotation = presentFlotation(sim, body, attitudeOf(rotation));
  const state =
    floodedVolume > 0
      ? FATES.flooded(volumeText(floodedVolume))
      : fateOf(body, flotation, rotation, waterDensity);
  return DESCRIPTION.body(body.name || DESCRIPTION.unnamed, figure(body.density), state);
}

/** @param {import('../sim/sim.js').Sim} sim @param {number} waterDensity */
export function describeScene(sim, waterDensity) {
  const { height } = seaSummary(sim);
  const { bodies } = sim;
  const sea = height > 0 ? DESCRIPTION.waves(figure(height, 2)) : DESCRIPTION.calm;
  const more = bodies.length > 5 ? [DESCRIPTION.more(bodies.length - 5)] : [];
  return [
    ...bodies.slice(0, 5).map((body) => describeBody(sim, body, waterDensity)),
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

/** @param {Body} body @returns {[label: string, value: string][]} */
function readings(body) {
  const { mass, inertia, forces, mesh, scale } = body;
  const volume = mesh.volume * scale ** 3;
  const loads = Object.values(forces);
  const weight = norm(forces.gravity.force);
  /** @type {(part: 'force' | 'torque') => number[]} */
  const net = (part) => loads.reduce((sum, load) => add(sum, load[part]), [0, 0, 0]);
  return [
    [READOUT.mass, `${figure(mass, 4)} kg`],
    [
      READOUT.volume,
      READOUT.submerged(`${figure(volume)} m³`, Math.round((100 * body.displacedVolume) / volume)),
    ],
    [READOUT.inertia, `${inertia.map((row, i) => figure(row[i])).join(', ')} kg·m²`],
    [READOUT.center, `${components(body.position, Math.cbrt(volume))} m`],
    [READOUT.buoyancy, `${components(forces.pressure.force, weight)} N`],
    [READOUT.force, `${components(net('force'), weight)} N`],
    [READOUT.torque, `${components(net('torque'), weight * Math.cbrt(volume) * 0.1)} N·m`],
  ];
}

/** @param {() => Body | undefined} subject @returns {import('./widgets.js').Widget} */
export function readout(subject) {
  const node = h('dl', { class: 'readout', part: 'readout' });
  return {
    node,
    sync() {
      const body = subject();
      node.hidden = !body;
      if (!body) return;
      const texts = readings(body).flat();
      if (!node.firstChild) node.append(...texts.map((_, i) => h(i % 2 ? 'dd' : 'dt')));
      texts.forEach((text, i) => setText(node.children[i], text));
    },
  };
}
