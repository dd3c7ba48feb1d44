import { drawingPad } from '../kit/drawing-pad.js';
import { percent, shown } from '../kit/format.js';
import { WATER } from '../kit/formulas.js';
import { heelOf, heeled, shareUnder } from '../kit/instruments.js';
import { figureIn, showReadings } from '../kit/readings.js';

const ICE = 917 / 1025;

/** @param {boolean} stays */
const verdict = (stays) => (stays ? 'stable' : 'unstable');

/** Of what does not float. @param {number} ratio Its weight over that of the water that it displaces. */
const fateOf = (ratio) => (ratio > 1 + 1e-9 ? 'sinks' : 'hangs in the water');

/** Puts a new shape in the old one's place. If the shape is refused, the old one stays. @param {import('../kit/readings.js').Sim} sim @param {import('../../../sim/index.js').BodySpec} spec */
function replace(sim, spec) {
  const [old] = sim.bodies;
  const body = sim.addBody({
    name: old.name,
    density: old.density,
    lock: ['x', 'z', 'yaw'],
    ...spec,
  });
  old.remove();
  return body;
}

showReadings('bar', () => ({ body }) => {
  const s = body.density / WATER;
  const { floats, gm } = body.hydrostatics();
  const heel = Math.abs(heelOf(body)) % 90;
  return [
    s >= 1 ? fateOf(s) : verdict(6 * s * (1 - s) < 1),
    floats && s < 1 ? verdict(gm > 0) : fateOf(body.mass / (WATER * body.mesh.volume)),
    shown(Math.min(heel, 90 - heel), 0, '°'),
  ];
});

showReadings(
  'iceberg',
  () =>
    ({ body, value }) => [
      shown(value / 10, 2),
      shown(Math.sqrt(6 * ICE * (1 - ICE)), 2),
      shown(Math.abs(heelOf(body)), 0, '°'),
      percent(shareUnder(body)),
    ],
  {
    apply({ sim, value }) {
      replace(sim, { ...heeled(3, 5 - 10 * ICE), mesh: { box: [30, 10, value] } });
    },
  },
);

const refresh = showReadings('drawn', () => ({ body }) => [
  shown(body.density / WATER, 3),
  percent(shareUnder(body)),
  shown(body.position[1] - body.centerOfBuoyancy[1], 3, ' m'),
]);

const figure = figureIn('drawn');
/** The reader's shape, which Reset launches again. @type {[number, number][] | undefined} */
let drawn;

/** @param {[number, number][]} outline */
function launch(outline) {
  if (!figure.sim) return;
  // A slight heel keeps a symmetric shape from balancing where it is unstable.
  figure.selected = replace(figure.sim, { ...heeled(1, 0), mesh: { outline, length: 5 } });
  drawn = outline;
  refresh();
}

figure.addEventListener('ready', () => drawn && launch(drawn));
drawingPad(async (outline) => {
  figure.scrollIntoView({ block: 'nearest' });
  await figure.ready;
  launch(outline);
  figure.paused = false;
});
