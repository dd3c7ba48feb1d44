import { RADIANS, windFrom } from '../../../sim/index.js';
import { createPlot } from '../../../ui/index.js';
import { amount, shown } from '../kit/format.js';
import { GRAVITY } from '../kit/formulas.js';
import { figureIn, inputOf, showReadings } from '../kit/readings.js';
import { instrumentsOf } from '../kit/sailing.js';

const [WIND, BEAT] = [5, 45];
/** The sloop's GM, and how far the air's push is above the water's, in metres. */
const [GM, ARM] = [0.85, 4.6];
/** From the wind astern, so that the boat has way on for each. Each is sailed for this many seconds. */
const [COURSES, SETTLING] = [[180, 160, 140, 120, 105, 90, 75, 60, 50, 40, 30, 20, 10], 40];

const degrees = (/** @type {number} */ angle) => shown(angle, 1, '°');

showReadings(
  'wings',
  () =>
    ({ body }) => {
      const now = instrumentsOf(body, windFrom(WIND, BEAT));
      const [air, water] = [now.airDragAngle, now.waterDragAngle];
      return [
        amount(now.speed, 'm/s'),
        ...[air, water, air + water, now.apparentAngle].map(degrees),
      ];
    },
  { apply: ({ body, value }) => body.sails.forEach((sail) => sail.set({ sheet: value })) },
);

showReadings(
  'polar',
  () =>
    ({ body, value }) => {
      const { speed, madeGood, apparentSpeed } = instrumentsOf(body, windFrom(WIND, value));
      return [speed, madeGood, apparentSpeed].map((each) => amount(each, 'm/s'));
    },
  { apply: ({ sim, value }) => sim.set({ air: { wind: windFrom(WIND, value) } }) },
);

const plot = createPlot();
/** Both tacks, with about one scale along and across the wind, so that angles are true. @param {number[][]} points */
const draw = (points) =>
  plot.draw({
    title: 'The polar',
    x: { label: 'Across the wind', unit: 'm/s', step: 2, spans: [-6, 6] },
    y: { label: 'Towards the wind', unit: 'm/s', step: 1, spans: [-3, 3] },
    series: [{ name: 'Sloop', points: [...points.map(([x, y]) => [-x, y]).reverse(), ...points] }],
  });

const run = inputOf('run');
run.parentElement?.after(plot.node);
run.onclick = async () => {
  const figure = figureIn('polar');
  const { sim, paused } = figure;
  if (!sim) return;
  const [before, points] = [sim.snapshot(), /** @type {number[][]} */ ([])];
  figure.paused = run.disabled = true;
  for (const course of COURSES) {
    if (figure.sim !== sim) break;
    const wind = windFrom(WIND, course);
    sim.set({ air: { wind } });
    // Close to the wind there is little force to settle it, and it carries its way for longer.
    sim.advance(course < 30 ? 4 * SETTLING : SETTLING);
    const { across, madeGood } = instrumentsOf(sim.bodies[0], wind);
    points.push([across, madeGood]);
    draw(points);
    await new Promise((resolve) => setTimeout(resolve));
  }
  if (figure.sim === sim) sim.restore(before);
  [figure.paused, run.disabled] = [paused, false];
};
draw([]);

showReadings(
  'heel',
  () =>
    ({ body, value }) => {
      const { speed, airSide } = instrumentsOf(body, windFrom(value, BEAT));
      const sine = Math.min(1, (airSide * ARM) / (body.mass * GRAVITY * GM));
      return [
        amount(speed, 'm/s'),
        amount(airSide, 'N', 0),
        ...[Math.asin(sine) / RADIANS, body.heel].map(degrees),
      ];
    },
  { apply: ({ sim, value }) => sim.set({ air: { wind: windFrom(value, BEAT) } }) },
);
