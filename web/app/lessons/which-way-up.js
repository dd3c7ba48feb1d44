import { drawingPad } from './pad.js';
import { WATER, connect, heelOf, heeled, percent, shown } from './readings.js';

const ICE = 917 / 1025;

/** @typedef {import('./readings.js').Body} Body */
/** @param {Body} body */
const under = (body) => percent(body.displacedVolume / body.mesh.volume);
/** @param {boolean} stays */
const verdict = (stays) => (stays ? 'stable' : 'unstable');

/** Puts a new shape in the old one's place. If the shape is refused, the old one stays. @param {import('./readings.js').Sim} sim @param {import('../../sim/index.js').BodySpec} spec */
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

connect('bar', ({ body }) => {
  const s = body.density / WATER;
  const { floats, gm } = body.hydrostatics();
  const heel = Math.abs(heelOf(body)) % 90;
  return [
    s > 1 ? 'sinks' : verdict(6 * s * (1 - s) < 1),
    floats ? verdict(gm > 0) : 'sinks',
    shown(Math.min(heel, 90 - heel), 0, '°'),
  ];
});

connect(
  'iceberg',
  ({ body, value }) => [
    shown(value / 10, 2),
    shown(Math.sqrt(6 * ICE * (1 - ICE)), 2),
    shown(Math.abs(heelOf(body)), 0, '°'),
    under(body),
  ],
  {
    unit: ' m',
    apply({ sim, value }) {
      replace(sim, { ...heeled(3, 5 - 10 * ICE), mesh: { box: [30, 10, value] } });
    },
  },
);

const { figure, refresh } = connect('drawn', ({ body }) => [
  shown(body.density / WATER, 3),
  under(body),
  shown(body.position[1] - body.centerOfBuoyancy[1], 3, ' m'),
]);

drawingPad(async (outline) => {
  figure.scrollIntoView({ block: 'nearest' });
  await figure.ready;
  if (!figure.sim) return;
  // A slight heel keeps a symmetric shape from balancing where it is unstable.
  figure.selected = replace(figure.sim, { ...heeled(1, 0), mesh: { outline, length: 5 } });
  figure.paused = false;
  refresh();
});
