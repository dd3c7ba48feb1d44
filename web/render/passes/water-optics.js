// How clear the water is in a frame, and where its ripples have drifted to, as uniforms.
import { subtract } from '../../sim/index.js';
import { boundingSphere } from '../bounding-sphere.js';
import { CELLS } from './water-tiles.js';

/** @typedef {import('../frame.js').Frame} Frame */

/** The size in metres of each use of the detail texture, and its drift in m/s. */
const LAYERS = [
  [37, 0.75, 0.2],
  [9.7, 0.42, -0.16],
  [2.9, 0.17, 0.12],
  [620.8, 0, 0],
];
/** Ripples keep one heading, since turning them with a slider would swing the whole texture round. */
const WIND = [0.866, 0.5];

/** @param {Frame} frame */
export function opticsOf({
  lens,
  afloat,
  sea,
  everyBody: bodies,
  opacity,
  time,
  tank,
  diving,
  height,
}) {
  const around = boundingSphere(bodies);
  const bodySize = bodies.reduce(
    (most, { radius }) => Math.max(most, radius),
    bodies.length > 0 ? 0 : lens.distance / 5,
  );
  // Shallow water is clear enough to show its bed, however small the bodies are.
  const sight = Math.max(
    tank ? 1.5 * bodySize : bodySize,
    2 * sea.depth * Math.exp(-sea.depth / 10) || 0,
  );
  const [x, , z] = afloat;
  const blown = [WIND[0] * x + WIND[1] * z, WIND[0] * z - WIND[1] * x];
  return {
    cells: CELLS,
    horizon: lens.horizon,
    bodies:
      bodies.length > 0
        ? [...subtract(around.position, lens.origin), around.radius]
        : [0, 0, 0, -1],
    bodySize,
    bed: sea.depth < Infinity ? sea.depth : 0,
    // Opacity is judged against the bodies, so that it means the same for a toy and a ship.
    clarity: (0.7 * sight * (1.0001 - opacity)) / (opacity + 0.01),
    murk: ((tank ? 1.1 : 1.5) * lens.distance * (1.2 - opacity)) / (opacity + 0.3),
    diving,
    reach: diving > 1 ? 0 : sea.reach + 1e-9,
    pixelSize: (2 * lens.tall) / height,
    sea: [
      sea.height,
      0.012 + 0.62 * (1 - Math.exp(-2.5 * sea.steepness)),
      sea.foamStart,
      sea.foamFull,
    ],
    wind: WIND,
    layers: LAYERS.flatMap(([size, ...drift]) => [
      ...drift.map((speed, i) => ((blown[i] - speed * time) / size) % 1),
      1 / size,
    ]),
  };
}
