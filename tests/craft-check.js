// Loads a mesh as a boat, and holds it to what any real craft does.
import { createSim, rotate, sizeOf } from '../web/sim/index.js';

/** In degrees from upright. */
export const tiltOf = ({ rotation }) =>
  (Math.acos(Math.min(1, rotate(rotation, [0, 1, 0])[1])) * 180) / Math.PI;

/** A regular sea along +Z, a thirtieth of the body's length high and this many of its lengths long. */
function beamSea(body, lengths) {
  const size = sizeOf(body);
  const wave = { wavelength: lengths * size, amplitude: size / 60, direction: 90 };
  return { model: 'gerstner', waves: [wave] };
}

/** `tilt` is in calm water, and `roll` the most in a minute of each beam sea. `aboard` is the water shipped, over its mass. */
export async function tryAsBoat(
  source,
  options,
  { wavelengths = [0.7, 1.5, 4], seconds = 60 } = {},
) {
  const sim = await createSim();
  const spec = { mesh: await sim.loadMesh(source, options), kind: 'boat' };
  const calm = sim.addBody(spec);
  sim.advance(seconds / 2);
  const found = { mass: calm.mass, tilt: tiltOf(calm), roll: 0, aboard: 0, sunk: false };
  calm.remove();
  for (const lengths of wavelengths) {
    sim.set({ sea: { model: 'calm' } });
    const body = sim.addBody(spec);
    sim.set({ sea: beamSea(body, lengths) }, { blend: seconds / 12 });
    for (let i = 0; i < 10 * seconds; i++) {
      sim.advance(0.1);
      found.roll = Math.max(found.roll, tiltOf(body));
    }
    found.aboard = Math.max(found.aboard, (1025 * body.floodedVolume) / body.mass);
    found.sunk ||= body.position[1] < -sizeOf(body) / 2;
    body.remove();
  }
  sim.dispose();
  return found;
}

/** @param mass That of the real craft, if it is known. */
export const faultsOf = (found, mass = found.mass) =>
  [
    found.tilt > 3 && 'it leans in calm water',
    (found.roll > 60 || found.sunk) && 'it does not stay up in a beam sea',
    Math.max(found.mass / mass, mass / found.mass) > 3 && 'its mass is out by over 3 times',
  ].filter(Boolean);
