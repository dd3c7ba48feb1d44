// The playground's fleet: boats of one mesh, spread evenly round the scene's focus.
import { depthIn, settingsIn } from '../../element/index.js';
import { SAMPLES, radiusOf } from '../../sim/index.js';

/** @typedef {import('../../sim/index.js').Body} Body */

/** The cosine and sine of the golden angle, by which each place is turned from the last. */
const [COS, SIN] = [-0.7373688780783197, 0.6754902942615238];
/** Place n is this many radii times √n from the focus, which leaves over a radius between neighbours. */
const SPACING = 2.2;
/** The innermost places stay empty, for the user's own bodies. */
const FIRST_PLACE = 4;
/** A boat needs this many times its draft of water. */
const CLEARANCE = 2;
const PREFIX = 'Fleet boat ';

/** The name is what marks one, so that a saved scene's fleet is still a fleet. @param {Body} body */
export const inFleet = (body) => body.name.startsWith(PREFIX);

/**
 * Adds or removes the outermost boats, and moves those that are on the sand. Returns how many there
 * are, which is fewer than were asked for if the water is too shallow.
 * @param {import('../../element/index.js').Figure} figure @param {number} count
 */
export async function setFleet(figure, count) {
  const { sim } = figure;
  if (!sim) return 0;
  const mesh = sim.bodies.find(inFleet)?.mesh ?? (await sim.loadMesh({ sample: 'boat' }));
  const fleet = sim.bodies.filter(inFleet);
  for (const body of fleet.splice(count)) body.remove();

  const spec = { mesh, ...SAMPLES.boat, tier: /** @type {const} */ ('auto') };
  const model = sim.addBody(spec);
  const [radius, { kg, draft }] = [radiusOf(model), model.hydrostatics()];
  model.remove();
  /** @param {ArrayLike<number>} place */
  const afloat = ({ 0: x, 2: z }) =>
    [x - radius, x + radius].every((end) => depthIn(figure, [end, 0, z]) > CLEARANCE * draft);

  const stranded = fleet.filter(({ position }) => !afloat(position));
  const names = new Set(fleet.map(({ name }) => name));
  const focus = settingsIn(figure)?.focus ?? [0, 0, 0];
  let [cos, sin, missing] = [1, 0, count - fleet.length];
  // A beach takes about half of the places, and more of the nearest.
  for (let n = 1; missing + stranded.length > 0 && n <= 4 * count + 1000; n++) {
    [cos, sin] = [cos * COS - sin * SIN, sin * COS + cos * SIN];
    const name = PREFIX + n;
    const reach = SPACING * radius * Math.sqrt(n + FIRST_PLACE);
    const [x, z] = [focus[0] + reach * cos, focus[2] + reach * sin];
    if (names.has(name) || !afloat([x, 0, z])) continue;
    if (stranded.length > 0) stranded.pop()?.remove();
    else missing--;
    const y = sim.sea.height(x, z) + kg - draft;
    sim.addBody({ ...spec, name, position: [x, y, z], rotation: [0, 0.3 * sin, 0, 1] });
  }
  return count - missing;
}
