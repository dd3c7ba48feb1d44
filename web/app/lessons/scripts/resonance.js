import { createPlot } from '../../../ui/index.js';
import { amount } from '../kit/format.js';
import { sparPeriod, sparResponse, waveSpeed } from '../kit/formulas.js';
import {
  LOW_WAVE,
  gauge,
  responsesAt,
  settle,
  steady,
  stopwatch,
  waveOf,
} from '../kit/instruments.js';
import { figureIn, inputOf, showReadings } from '../kit/readings.js';

const [RADIUS, DRAFT, FREEBOARD] = [0.75, 4, 1];
/** Closest together where the curve changes fastest. */
const PERIODS = [2, 2.5, 3, 3.5, 3.8, 4, 4.15, 4.3, 4.45, 4.7, 5, 6, 7, 8];
const natural = amount(sparPeriod(RADIUS, DRAFT), 's');

const lifted = showReadings('pluck', () => {
  const time = stopwatch();
  return ({ sim }) => [amount(time(sim.time, sim.bodies[0].velocity[1]), 's'), natural];
});
for (const [id, lift] of Object.entries({ low: 0.2, high: 0.8 }))
  inputOf(id).onclick = () => {
    const figure = figureIn('pluck');
    if (figure.selected) settle(figure.selected, lift);
    figure.paused = false;
    lifted();
  };

const plot = createPlot();
/** @type {number[][]} */
const points = [];
const peak = () => points.reduce((a, b) => (b[1] > a[1] ? b : a), [NaN, 0]);
const swept = showReadings('sweep', () => () => [amount(peak()[0], 's'), natural]);

function draw() {
  plot.draw({
    title: 'Heave response',
    x: { label: 'Wave period', unit: 's', step: 1, spans: [2, 8] },
    y: { label: 'Response', unit: '', spans: [0, 10] },
    series: [{ name: 'Spar', points }],
  });
  if (points.length > 0) plot.mark(peak(), `Largest response ${amount(peak()[1], '', 1)}`);
  swept();
}

const run = inputOf('run');
let sweeping = false;
run.parentElement?.after(plot.node);
run.onclick = async () => {
  const figure = figureIn('sweep');
  const { sim } = figure;
  if (!sim || sweeping) return;
  figure.paused = sweeping = true;
  points.length = 0;
  for (const period of PERIODS) {
    if (figure.sim !== sim) break;
    points.push([period, responsesAt(sim, period)[0]]);
    draw();
    await new Promise((resolve) => setTimeout(resolve));
  }
  sweeping = false;
};
draw();

/** The formula, which has no damping, means nothing once it lifts the spar by more than its freeboard. */
const MOST = FREEBOARD / LOW_WAVE;

showReadings(
  'pair',
  () => {
    const swings = [gauge(), gauge()];
    let start = NaN;
    return ({ sim }) => {
      const { k, wavelength, amplitude } = waveOf(sim);
      const period = wavelength / waveSpeed(k);
      start = Number.isNaN(start) ? sim.time : start;
      const [spar, raft] = swings.map((swing, i) => {
        const response = swing(sim.time, sim.bodies[i].position[1]) / amplitude;
        return amount(sim.time - start < period ? NaN : response, '', 1);
      });
      const formula = sparResponse(RADIUS, DRAFT, period);
      return [spar, formula > MOST ? `over ${MOST}` : amount(formula, '', 1), raft];
    };
  },
  { slow: true, apply: ({ sim, value }) => steady(sim, value) },
);
