// A scene in words and numbers: the read-out, and what a screen reader hears.
import { seaSummary } from '../sim/inside.js';
import { add, norm } from '../sim/vectors.js';
import { figure, h, setText } from './dom.js';

/** @typedef {import('../sim/body.js').Body} Body */

/** @param {Body} body @param {number} waterDensity */
function describeBody(body, waterDensity) {
  const share = Math.round((100 * body.density) / waterDensity);
  const up = body.matrix[5] / body.scale;
  const attitude = up > 0.7 ? 'upright' : up < -0.7 ? 'upside down' : 'on its side';
  const state =
    body.density > waterDensity
      ? 'is denser than the water and sinks'
      : body.density === waterDensity
        ? 'is as dense as the water and hangs in it'
        : `floats ${attitude}, about ${share}% under water`;
  return `${body.name || 'A body'}, of ${figure(body.density)} kilograms per cubic metre, ${state}.`;
}

/** @param {import('../sim/sim.js').Sim} sim @param {number} waterDensity */
export function describeScene(sim, waterDensity) {
  const { height } = seaSummary(sim);
  const { bodies } = sim;
  const sea =
    height > 0 ? `The waves are about ${figure(height, 2)} metres high.` : 'The water is calm.';
  const more = bodies.length > 5 ? [`There are ${bodies.length - 5} more bodies.`] : [];
  return [...bodies.slice(0, 5).map((body) => describeBody(body, waterDensity)), ...more, sea].join(
    ' ',
  );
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
    ['Mass', `${figure(mass, 4)} kg`],
    [
      'Volume',
      `${figure(volume)} m³, ${Math.round((100 * body.displacedVolume) / volume)}% under water`,
    ],
    ['Inertia', `${inertia.map((row, i) => figure(row[i])).join(', ')} kg·m²`],
    ['Centre of mass', `${components(body.position, Math.cbrt(volume))} m`],
    ['Buoyancy', `${components(forces.pressure.force, weight)} N`],
    ['Net force', `${components(net('force'), weight)} N`],
    ['Net torque', `${components(net('torque'), weight * Math.cbrt(volume) * 0.1)} N·m`],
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
