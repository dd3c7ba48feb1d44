import { amount } from '../kit/format.js';
import { peakPeriod, shoaling, waveSpeed } from '../kit/formulas.js';
import { gauge, spaced, surveyHeight, waveOf } from '../kit/instruments.js';
import { figureIn, inputOf, showReadings } from '../kit/readings.js';

/** @typedef {import('../../../sim/index.js').PublicSim} Sim */

/** A survey takes many heights, so it is repeated only once a second. */
function surveyor() {
  let [when, height] = [-Infinity, NaN];
  return (/** @type {Sim} */ sim) => {
    if (Math.abs(sim.time - when) >= 1) [when, height] = [sim.time, surveyHeight(sim)];
    return amount(height, 'm', 1);
  };
}

const windOf = (/** @type {Sim} */ sim) =>
  /** @type {{ model: 'spectrum', windSpeed: number, fetch: number }} */ (sim.toJSON().sea);

showReadings('adding', () => ({ sim }) => [
  amount(Math.max(...spaced(400, 0, 100).map((x) => sim.sea.height(x, 0))), 'm'),
  amount(2 * waveOf(sim).amplitude, 'm'),
]);

showReadings('spectrum', () => {
  const survey = surveyor();
  return ({ sim }) => [survey(sim), amount(sim.sea.significantHeight, 'm', 1)];
});

showReadings(
  'wind',
  () => {
    const survey = surveyor();
    return ({ sim }) => {
      const { windSpeed, fetch } = windOf(sim);
      return [
        survey(sim),
        amount(sim.sea.significantHeight, 'm', 1),
        amount(peakPeriod(windSpeed, fetch), 's', 1),
      ];
    };
  },
  { apply: ({ sim, value }) => sim.set({ sea: { ...windOf(sim), fetch: value } }) },
);

showReadings('swell', () => {
  const survey = surveyor();
  return ({ sim }) => [survey(sim), amount(Math.hypot(1.5, 2), 'm', 1)];
});

showReadings(
  'shoaling',
  () => {
    const swing = gauge();
    return ({ sim, value: x }) => {
      const [, [from, deep], [to, shallow]] = /** @type {number[][]} */ (
        sim.toJSON().water?.depth ?? []
      );
      const depth = deep + ((shallow - deep) * (x - from)) / (to - from);
      const { k, amplitude } = waveOf(sim);
      return [
        amount(depth, 'm', 1),
        amount(swing(sim.time, sim.sea.height(x, 0)), 'm'),
        amount(amplitude * shoaling(k, depth), 'm'),
      ];
    };
  },
  { apply: ({ figure, value }) => (figure.view = { probe: [value, 0] }) },
);

const launched = showReadings('surfing', () => ({ sim }) => [
  amount(sim.bodies[0].velocity[0], 'm/s', 1),
  amount(waveSpeed(waveOf(sim).k), 'm/s', 1),
]);
for (const start of ['rest', 'paddle'])
  inputOf(start).onclick = async () => {
    const figure = figureIn('surfing');
    figure.reset();
    await figure.ready;
    if (start === 'rest') figure.selected?.set({ velocity: [0, 0, 0] });
    figure.paused = false;
    launched();
  };
