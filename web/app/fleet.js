// The playground's fleet: boats of one mesh, spread evenly round the scene's focus.
import { SAMPLES, radiusOf } from '../sim/index.js';

/** @typedef {import('../sim/index.js').Body} Body */

/** The cosine and sine of the golden angle, by which each place is turned from the last. */
const [COS, SIN] = [-0.7373688780783197, 0.6754902942615238];
/** Place n is this many radii times √n from the focus, which leaves over a radius between neighbours. */
const SPACING = 2.2;
/** The innermost places stay empty, for the user's own bodies. */
const FIRST_PLACE = 4;
const PREFIX = 'Fleet boat ';

/** The name is what marks one, so that a saved scene's fleet is still a fleet. @param {Body} body */
export const inFleet = (body) => body.name.startsWith(PREFIX);

/** Adds or removes the outermost boats. @param {import('../sim/index.js').Sim} sim @param {number} count @param {number[]} [focus] */
export async function setFleet(sim, count, focus = [0, 0, 0]) {
  const mesh = sim.bodies.find(inFleet)?.mesh ?? (await sim.loadMesh({ sample: 'boat' }));
  const fleet = sim.bodies.filter(inFleet);
  for (const body of fleet.splice(count)) body.remove();
  if (fleet.length === count) return;

  const spec = { mesh, ...SAMPLES.boat, tier: /** @type {const} */ ('auto') };
  const model = sim.addBody(spec);
  const [step, { kg, draft }] = [SPACING * radiusOf(model), model.hydrostatics()];
  model.remove();
  const names = new Set(fleet.map(({ name }) => name));
  let [cos, sin] = [1, 0];
  for (let n = 1; fleet.length < count; n++) {
    [cos, sin] = [cos * COS - sin * SIN, sin * COS + cos * SIN];
    const name = PREFIX + n;
    if (names.has(name)) continue;
    const reach = step * Math.sqrt(n + FIRST_PLACE);
    const [x, z] = [focus[0] + reach * cos, focus[2] + reach * sin];
    const y = sim.sea.height(x, z) + kg - draft;
    fleet.push(sim.addBody({ ...spec, name, position: [x, y, z], rotation: [0, 0.3 * sin, 0, 1] }));
  }
}
