import { peakPeriod, shoaling, waveSpeed } from './formulas.js';
import { amount, bind, figureIn, inputOf, showReadings } from './live.js';
import { gauge, spaced, surveyHeight, waveOf } from './measure.js';

/** @typedef {import('../../sim/index.js').PublicSim} Sim */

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

showReadings('adding', () => (sim) => [
  amount(Math.max(...spaced(400, 0, 100).map((x) => sim.sea.height(x, 0))), 'm'),
  amount(2 * waveOf(sim).amplitude, 'm'),
]);

showReadings('spectrum', () => {
  const survey = surveyor();
  return (sim) => [survey(sim), amount(sim.sea.significantHeight, 'm', 1)];
});

const windChanged = showReadings('wind', () => {
  const survey = surveyor();
  return (sim) => {
    const { windSpeed, fetch } = windOf(sim);
    return [
      survey(sim),
      amount(sim.sea.significantHeight, 'm', 1),
      amount(peakPeriod(windSpeed, fetch), 's', 1),
    ];
  };
});
bind('fetch', 'wind', ({ sim }, fetch) => {
  sim?.set({ sea: { ...windOf(sim), fetch } });
  windChanged();
});

showReadings('swell', () => {
  const survey = surveyor();
  return (sim) => [survey(sim), amount(Math.hypot(1.5, 2), 'm', 1)];
});

const probeMoved = showReadings('shoaling', () => {
  const swing = gauge();
  return (sim) => {
    const x = Number(inputOf('place').value);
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
});
bind('place', 'shoaling', (figure, x) => {
  figure.view = { probe: [x, 0] };
  probeMoved();
});

const launched = showReadings('surfing', () => (sim) => [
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
