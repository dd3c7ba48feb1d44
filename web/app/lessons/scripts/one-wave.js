import { TimeRecord } from '../../../element/index.js';
import { createPlot } from '../../../ui/index.js';
import { amount } from '../kit/format.js';
import { waveSpeed } from '../kit/formulas.js';
import { amplitudeOf, leastStretch, stopwatch, waveOf } from '../kit/instruments.js';
import { figureIn, showReadings } from '../kit/readings.js';

const DEPTHS = [2.5, 5, 10];

/** Plots the last five seconds of each ball's path, about its middle. @param {string} id @param {string[]} names */
function tracePaths(id, names) {
  const [figure, plot] = [figureIn(id), createPlot()];
  /** The x and the y of each ball. @type {TimeRecord | undefined} */
  let record;
  /** @type {typeof figure.sim} */
  let recorded;
  function draw() {
    const { sim } = figure;
    if (sim && sim !== recorded) [record, recorded] = [new TimeRecord(sim, 2 * names.length), sim];
    if (sim && record?.isDue(1 / 30))
      record.write(sim.bodies.flatMap((ball) => ball.position.slice(0, 2)));
    const series = names.map((name, i) => {
      const [xs, ys] = [0, 1].map(
        (axis) => (sim && record?.points(2 * i + axis, sim.time - 5)) ?? [],
      );
      const path = xs.map(([, x], n) => [x, ys[n][1]]);
      const middle = [0, 1].map((axis) => {
        const values = path.map((place) => place[axis]);
        return Math.min(...values) + amplitudeOf(values);
      });
      return { name, points: path.map(([x, y]) => [x - middle[0], y - middle[1]]) };
    });
    plot.draw({
      title: 'Paths',
      x: { label: 'Forward', unit: 'm', step: 0.5, spans: [-1, 1] },
      y: { label: 'Up', unit: 'm', step: 0.25, spans: [-0.5, 0.5] },
      series,
      square: true,
    });
  }
  document.querySelector(`#${id} .live`)?.before(plot.node);
  figure.addEventListener('tick', draw);
  draw();
}

tracePaths(
  'orbits',
  DEPTHS.map((depth) => `${depth} m`),
);
tracePaths('shallow', ['Ball']);

showReadings('orbits', () => ({ sim }) => {
  const { k, amplitude } = waveOf(sim);
  // A ball on a circle moves at its radius times the wave's angular frequency.
  const radii = sim.bodies.map((ball) => Math.hypot(...ball.velocity) / (k * waveSpeed(k)));
  return [
    amount(radii, 'm'),
    amount(
      DEPTHS.map((depth) => amplitude * Math.exp(-k * depth)),
      'm',
    ),
  ];
});

/** @type {import('../kit/readings.js').Setting} */
const BED = {
  apply({ sim, body, value }) {
    sim.set({ water: { depth: value } });
    // A change of depth would leave the ball adrift, so it starts again with the water.
    body.set({ position: [0, -1.2, 0], velocity: sim.sea.velocity(0, -1.2, 0) });
  },
};

for (const id of ['speed', 'shallow'])
  showReadings(
    id,
    () => {
      const time = stopwatch();
      return ({ sim }) => {
        const { k, wavelength } = waveOf(sim);
        const period = time(sim.time, sim.sea.height(0, 0));
        const depth = Number(sim.toJSON().water?.depth ?? Infinity);
        return [
          amount(period, 's'),
          amount(wavelength / period, 'm/s'),
          amount(waveSpeed(k, depth), 'm/s'),
        ];
      };
    },
    id === 'shallow' ? BED : undefined,
  );

showReadings('steep', () => ({ sim }) => {
  const { k, amplitude } = waveOf(sim);
  const share = 1 - k * amplitude;
  return [
    share > 0 ? amount(100 * leastStretch(sim), '%', 0) : 'Folded',
    amount(100 * share, '%', 0),
  ];
});
