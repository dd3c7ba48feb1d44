import * as formulas from '../../../web/app/lessons/kit/formulas.js';
import {
  amplitudeOf,
  largestError,
  leastStretch,
  responsesAt,
  settle,
  spaced,
  stopwatch,
  surveyHeight,
  waveOf,
} from '../../../web/app/lessons/kit/instruments.js';
import { GRAVITY as G } from '../../../web/app/lessons/kit/formulas.js';
import { gerstner } from '../../reference.js';
import { createSim } from '../helpers.js';
import { factsOf, sceneOf } from './lesson-facts.js';

const { PI, exp, sqrt } = Math;
const { SEAWATER, waveSpeed } = formulas;
/** The wavenumber of the 20 m wave that most figures use. */
const K = (2 * PI) / 20;

/** The values of `read` at each tick. */
const record = (sim, seconds, read) =>
  Array.from({ length: Math.ceil(60 * seconds) }, () => (sim.step(), read(sim)));

const heaveOf = (sim, seconds, i = 0) =>
  amplitudeOf(record(sim, seconds, () => sim.bodies[i].position[1]));

function periodOf(sim, seconds, read = () => sim.sea.height(0, 0)) {
  const time = stopwatch();
  return record(sim, seconds, () => time(sim.time, read())).at(-1);
}

/**
 * Each check gives a fact's value by theory and by the simulation, and both must round to what the
 * page states. `checks` is given a way to open the lesson's figures, with changes to their scenes.
 */
function checkLesson(name, checks) {
  const facts = factsOf(name);
  const all = checks((id, change = () => ({})) => {
    const scene = sceneOf(name, id);
    return createSim({ ...scene, ...change(scene) });
  });
  test('no stated number is left unchecked', () => {
    expect(Object.keys(all).sort()).toEqual(Object.keys(facts).sort());
  });
  test.each(Object.keys(all))('%s agrees with theory and with the simulation', async (id) => {
    const [decimals, theory, simulate] = all[id];
    expect(theory).toBeCloseTo(facts[id], decimals);
    expect(await simulate()).toBeCloseTo(facts[id], decimals);
  });
}

const withWave = (wave) => () => ({ sea: gerstner([wave]) });
const withSea =
  (changes) =>
  ({ sea }) => ({ sea: { ...sea, ...changes } });

describe('One wave', () => {
  checkLesson('one-wave', (open) => {
    const speed = (id, wavelength) => async () =>
      wavelength / periodOf(await open(id, withWave({ wavelength, amplitude: 0.2 })), 25);
    return {
      quarter: [2, exp(-PI / 2), async () => heaveOf(await open('orbits'), 4, 1)],
      half: [3, exp(-PI), async () => heaveOf(await open('orbits'), 4, 2)],
      'speed-20': [1, sqrt(G / K), speed('speed', 20)],
      'speed-80': [1, sqrt((4 * G) / K), speed('speed', 80)],
      'speed-shallow': [1, waveSpeed(K, 2), speed('shallow', 20)],
      squeeze: [2, 1 - 0.6, async () => leastStretch(await open('steep'))],
      fold: [
        2,
        1,
        async () => {
          // The steepness at which what is left of the surface runs out.
          const left = leastStretch(
            await open('steep', withWave({ wavelength: 20, steepness: 0.95 })),
          );
          return 0.95 / (1 - left);
        },
      ],
      submarine: [
        2,
        4 * exp(-PI),
        async () => {
          const sim = await open('speed', withWave({ wavelength: 100, amplitude: 4 }));
          return Math.hypot(...sim.sea.velocity(0, -50, 0)) / sqrt((2 * PI * G) / 100);
        },
      ],
      'ten-seconds': [
        0,
        (G * 100) / (2 * PI),
        async () =>
          100 *
          (10 / periodOf(await open('speed', withWave({ wavelength: 100, amplitude: 1 })), 25)) **
            2,
      ],
    };
  });
});

describe('From a wave to a sea', () => {
  /** JONSWAP's law of growth. */
  const jonswapHeight = (wind, fetch) => 0.0016 * wind * Math.sqrt(fetch / G);

  checkLesson('seas', (open) => {
    const survey = async (id, change) => surveyHeight(await open(id, change), 20000);
    const raised = (windSpeed, fetch) => [
      1,
      jonswapHeight(windSpeed, fetch),
      () => survey('wind', withSea({ windSpeed, fetch })),
    ];
    const highest = async (from, to) => {
      const { sea } = await open('adding');
      return spaced(2001, from, to)
        .map((x) => [x, sea.height(x, 0)])
        .reduce((a, b) => (b[1] > a[1] ? b : a));
    };
    return {
      crest: [2, 1 + 1, async () => (await highest(-50, 50))[1]],
      group: [
        0,
        (20 * 25) / (25 - 20),
        async () => (await highest(50, 150))[0] - (await highest(-50, 50))[0],
      ],
      variance: [2, (2 / 4) ** 2, async () => ((await survey('spectrum')) / 4) ** 2],
      'wind-height': raised(10, 10000),
      'twice-fetch': raised(10, 20000),
      'twice-wind': raised(20, 10000),
      together: [1, Math.hypot(1.5, 2), () => survey('swell')],
      'two-seas': [
        1,
        sqrt(2),
        () =>
          survey(
            'swell',
            withSea({ significantHeight: 1, swell: { significantHeight: 1, peakPeriod: 12 } }),
          ),
      ],
      shoaled: [
        2,
        0.5 * formulas.shoaling((2 * PI) / 100, 2),
        async () => {
          const sim = await open('shoaling');
          return amplitudeOf(
            record(sim, 9, () => sim.sea.height(...sceneOf('seas', 'shoaling').view.probe)),
          );
        },
      ],
      'surf-speed': [1, sqrt(G / K), async () => 20 / periodOf(await open('surfing'), 9)],
    };
  });

  test('a board rides the wave only if it starts at its speed', async () => {
    const speeds = [];
    for (const change of [{}, { velocity: [0, 0, 0] }]) {
      const sim = await createSim(sceneOf('seas', 'surfing'));
      const [board] = sim.bodies;
      board.set(change);
      const [start] = board.position;
      sim.advance(4);
      speeds.push((board.position[0] - start) / 4);
    }
    expect(speeds[0]).toBeGreaterThan(sqrt(G / K));
    expect(speeds[1]).toBeLessThan(sqrt(G / K) / 3);
  });
});

describe('Resonance', () => {
  checkLesson('resonance', (open) => {
    async function bob(lift, scale = 1) {
      const sim = await open('pluck');
      sim.bodies[0].set({ scale });
      settle(sim.bodies[0], lift);
      return periodOf(sim, 25, () => sim.bodies[0].velocity[1]);
    }
    const response = (id, period, i) => async () => responsesAt(await open(id), period)[i];
    return {
      bare: [
        1,
        2 * PI * sqrt(4 / G),
        async () => {
          const [spar] = (await open('pluck')).bodies;
          return 2 * PI * sqrt(spar.mass / (SEAWATER * G * spar.hydrostatics().waterplaneArea));
        },
      ],
      natural: [
        1,
        formulas.sparPeriod(0.75, 4),
        async () => {
          const period = await bob(0.8);
          expect(await bob(0.2)).toBeCloseTo(period, 1);
          return period;
        },
      ],
      larger: [1, formulas.sparPeriod(3, 16), () => bob(0.8, 4)],
      long: [1, formulas.sparResponse(0.75, 4, 8), response('sweep', 8, 0)],
      peak: [
        1,
        formulas.sparPeriod(0.75, 4),
        async () => {
          const [sim, periods] = [await open('sweep'), [4.15, 4.3, 4.45]];
          const responses = periods.map((period) => responsesAt(sim, period)[0]);
          return periods[responses.indexOf(Math.max(...responses))];
        },
      ],
      // Its freeboard is 1 m.
      most: [
        0,
        1 / 0.1,
        async () => {
          const most = (await open('pair')).bodies[0].hydrostatics().freeboard / 0.1;
          const peak = await response('pair', 4.3, 0)();
          expect([peak > 0.8 * most, peak < most]).toEqual([true, true]);
          return most;
        },
      ],
      // The wave's mean over the raft's 1.5 m.
      raft: [
        1,
        Math.sin(0.75 * formulas.wavenumber(3)) / (0.75 * formulas.wavenumber(3)),
        response('pair', 3, 1),
      ],
      spar: [1, formulas.sparResponse(0.75, 4, 3), response('pair', 3, 0)],
    };
  });
});

describe('Inside the simulator', () => {
  checkLesson('inside', (open) => {
    function error(decimals, id, method, steps) {
      const heightAt = formulas.invertedHeight({ k: K, amplitude: 0.6 / K }, { method, steps });
      const misses = spaced(500, 0, 20).map(
        (p) => heightAt(p + (0.6 / K) * Math.cos(K * p), 0) - (0.6 / K) * Math.sin(K * p),
      );
      return [
        decimals,
        Math.max(...misses.map(Math.abs)),
        async () => {
          const sim = await open(id, ({ physics }) => ({
            physics: { inversion: { ...physics.inversion, steps } },
          }));
          sim.advance(1);
          return largestError(sim, (x) => sim.sea.height(x, 0));
        },
      ];
    }
    const push = (id) => async () => {
      const sim = await open(id);
      const [ball] = sim.bodies;
      return amplitudeOf(record(sim, 4, () => ball.forces.pressure.force[0] / ball.mass));
    };
    const bodyIn = async (id, i = 0) => (await open(id)).bodies[i];
    return {
      triangles: [0, 6 * 2, async () => (await bodyIn('clipping')).mesh.hull.indices.length / 3],
      buoyancy: [
        0,
        (SEAWATER * G) / 2,
        async () => (await bodyIn('clipping')).forces.pressure.force[1],
      ],
      'error-none': error(1, 'none', 'fixed-point', 0),
      'error-fixed': error(3, 'fixed', 'fixed-point', 3),
      'error-newton': error(3, 'newton', 'newton', 2),
      volume: [3, PI / 6, async () => 2 * (await bodyIn('hull')).hydrostatics().displacedVolume],
      waterplane: [2, PI / 4, async () => (await bodyIn('hull', 2)).hydrostatics().waterplaneArea],
      'push-wave': [2, G * K * 0.4 * exp(-5 * K), push('wave')],
      'push-surface': [1, G * K * 0.4, push('surface')],
      heave: [
        1,
        sceneOf('inside', 'tiers').sea.waves[0].amplitude,
        async () => {
          const sim = await open('tiers');
          sim.advance(15);
          const heaves = [0, 1, 2].map((i) => heaveOf(sim, 5.1, i));
          for (const heave of heaves) expect(heave).toBeCloseTo(waveOf(sim).amplitude, 1);
          return heaves[0];
        },
      ],
    };
  });
});
