import { createPlot } from '../../../ui/index.js';
import { amount } from '../kit/format.js';
import { GRAVITY, SEAWATER, invertedHeight } from '../kit/formulas.js';
import { atRest, gauge, largestError, missesOf, waveOf } from '../kit/instruments.js';
import { figureIn, showReadings } from '../kit/readings.js';

const [BALL_RADIUS, BALL_DEPTH] = [0.5, 5];

showReadings('clipping', () => ({ body: cube }) => [
  amount(cube.forces.pressure.force[1], 'N', 0),
  amount(SEAWATER * GRAVITY * cube.displacedVolume, 'N', 0),
]);

/** @param {import('../../../sim/index.js').PublicSim} sim */
const inversionOf = (sim) => sim.toJSON().physics?.inversion ?? { method: 'newton', steps: 0 };

const plot = createPlot();
const series = ['None', 'Fixed', 'Newton'].map((name) => ({
  name,
  points: /** @type {number[][]} */ ([]),
}));
document.getElementById('methods')?.after(plot.node);

/** @param {number} method @param {string} id */
function plotMisses(method, id) {
  const { sim } = figureIn(id);
  if (sim) series[method].points = missesOf(sim, (x) => sim.sea.height(x, 0));
  plot.draw({
    title: 'Error in height',
    x: { label: 'Distance ahead of a crest', unit: 'm', step: 5, spans: [-10, 10] },
    y: { label: 'Error', unit: 'm' },
    series,
  });
}

for (const [method, id] of ['none', 'fixed', 'newton'].entries()) {
  figureIn(id).addEventListener('ready', () => plotMisses(method, id));
  plotMisses(method, id);
  /** @type {import('../kit/readings.js').Setting} */
  const steps = {
    id: 'steps',
    apply({ sim, value }) {
      sim.set({
        physics: { inversion: { method: id === 'newton' ? id : 'fixed-point', steps: value } },
      });
      plotMisses(method, id);
    },
  };
  showReadings(
    id,
    () =>
      ({ sim }) =>
        [
          (/** @type {number} */ x) => sim.sea.height(x, 0),
          invertedHeight(waveOf(sim), inversionOf(sim)),
        ].map((heightAt) => amount(largestError(sim, heightAt), 'm', 3)),
    id === 'none' ? undefined : steps,
  );
}

showReadings('hull', () => {
  /** @type {string[] | undefined} */
  let readings;
  return ({ sim }) => {
    if (readings) return readings;
    const found = sim.bodies.map((ball) => ball.hydrostatics());
    return (readings = [
      amount(
        found.map(({ displacedVolume }) => displacedVolume),
        'm³',
        3,
      ),
      amount((2 / 3) * Math.PI * BALL_RADIUS ** 3, 'm³', 3),
      amount(
        found.map(({ waterplaneArea }) => waterplaneArea),
        'm²',
      ),
      amount(Math.PI * BALL_RADIUS ** 2, 'm²'),
    ]);
  };
});

for (const rule of ['wave', 'surface'])
  showReadings(rule, () => {
    const swing = gauge();
    return ({ sim }) => {
      const [ball] = sim.bodies;
      // One that glides to the edge of the picture is put back.
      if (Math.hypot(ball.position[0], ball.position[2]) > 6) ball.set(atRest([0, -BALL_DEPTH, 0]));
      const { k, amplitude } = waveOf(sim);
      const fading = rule === 'wave' ? Math.exp(-k * BALL_DEPTH) : 1;
      const push = swing(sim.time, ball.forces.pressure.force[0] / ball.mass);
      return [amount(push, 'N/kg'), amount(GRAVITY * k * amplitude * fading, 'N/kg')];
    };
  });

showReadings(
  'tiers',
  () => {
    const swings = [gauge(), gauge(), gauge()];
    return ({ sim }) => [
      ...swings.map((swing, i) => amount(swing(sim.time, sim.bodies[i].position[1]), 'm')),
      amount(waveOf(sim).amplitude, 'm'),
    ];
  },
  {
    // A short wave is kept as high as it can well be, so that it shows.
    apply: ({ sim, value: wavelength }) =>
      sim.set(
        {
          sea: {
            model: 'gerstner',
            waves: [{ wavelength, amplitude: Math.min(0.5, wavelength / 18) }],
          },
        },
        { blend: 1 },
      ),
  },
);
