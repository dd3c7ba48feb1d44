// Every figure of every lesson, used as a class would use it.
import { readFileSync, readdirSync } from 'node:fs';
import { useBrowser } from './helpers.js';

const session = useBrowser({ blind: true });
const FOLDER = new URL('../../web/app/lessons/', import.meta.url);
const LESSONS = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.html') && !/index|notes/.test(name))
  .map((name) => name.slice(0, -5));

/**
 * For each figure, `agree` has pairs of its live numbers, and the share by which they may differ once it
 * has settled. `states` has numbers of the prose: the id of each, the live number that shows it, the
 * values of the page's sliders, and the seconds that the reader waits.
 */
const EXPECTED = {
  archimedes: {
    pressure: { agree: [[2, 3, 0.001]], states: [['top', 0], ['bottom', 1], ['lift', 3]] },
    scale: { agree: [[0, 1, 0.001]], states: [['dry', 1]] },
    density: { states: [['pine', 1]] },
    mystery: { states: [['draft', 0]] },
  },
  'steel-ships': {
    hull: { agree: [[0, 1, 0.01]], states: [['draft', 1], ['hull-volume', 2], ['lump-volume', 3]] },
    cargo: { agree: [[0, 1, 0.01]], states: [['freeboard', 1, [5000], 20]] },
    swamping: { states: [['reserve', 0]] },
  },
  'which-way-up': {
    bar: { states: [['tilt', 2]] },
    iceberg: { states: [['ratio', 1], ['under', 3]] },
    drawn: {},
  },
  stability: {
    metacentre: { agree: [[0, 1, 0.01]] },
    inclining: { states: [['heel', 0, [1], 8], ['gm', 1, [1], 8]] },
    curve: { agree: [[0, 1, 0.01]], states: [['gz', 1]] },
    capsize: {},
  },
  'one-wave': {
    orbits: { agree: [[0, 1, 0.05]] },
    speed: { agree: [[1, 2, 0.01]], states: [['speed-20', 1]] },
    shallow: { agree: [[1, 2, 0.01]], states: [['speed-shallow', 1]] },
    steep: { agree: [[0, 1, 0.03]], states: [['squeeze', 0]] },
  },
  seas: {
    adding: {},
    spectrum: { agree: [[0, 1, 0.1]] },
    wind: { agree: [[0, 1, 0.15]] },
    swell: { agree: [[0, 1, 0.1]] },
    shoaling: { agree: [[1, 2, 0.1]] },
    surfing: {},
  },
  resonance: {
    pluck: { agree: [[0, 1, 0.03]], states: [['natural', 0]] },
    sweep: {},
    pair: { agree: [[0, 1, 0.1]], states: [['spar', 0], ['raft', 2], ['most', 0, [4.3], 12], ['long', 0, [8], 12]] },
  },
  inside: {
    clipping: { agree: [[0, 1, 0.001]] },
    none: { agree: [[0, 1, 0.02]] },
    fixed: { agree: [[0, 1, 0.02]] },
    newton: {},
    hull: {},
    wave: { agree: [[0, 1, 0.1]] },
    surface: { agree: [[0, 1, 0.1]] },
    tiers: { agree: [[0, 3, 0.1], [1, 3, 0.1], [2, 3, 0.1]] },
  },
  displacement: {
    can: { states: [['litre', 1, [20], 1], ['weight', 2, [20], 1], ['weight', 3, [20], 1]] },
    crown: { states: [['crown', 0, [1], 1], ['gold', 0, [2], 1], ['silver', 0, [3], 1]] },
    stone: { agree: [[0, 1, 0.002]] },
  },
  'loose-water': {
    bell: { agree: [[0, 1, 0.01]], states: [['air', 1, [10], 5]] },
    diver: { agree: [[0, 1, 0.01]], states: [['needed', 2]] },
    surface: { agree: [[0, 1, 0.03]] },
    bulkheads: { agree: [[2, 3, 0.02]], states: [['after', 2]] },
  },
  moving: {
    stokes: { agree: [[0, 1, 0.03]], states: [['large', 1, [4], 2], ['small', 1, [2], 2]] },
    wake: { agree: [[0, 1, 0.06]], states: [['wavelength', 0]] },
    planing: {},
  },
  held: {
    current: { agree: [[0, 1, 0.03]], states: [['slow', 1], ['fast', 1, [2], 20], ['down', 2, [2], 20]] },
    energy: { agree: [[0, 1, 0.1]] },
    size: {},
  },
};

/** Runs in the page. It gives what the figure showed at each stage. */
async function useFigure({ id, states }) {
  const box = document.querySelector(`figure#${id}`);
  const figure = box.querySelector('plimsoll-sea');
  await customElements.whenDefined('plimsoll-sea');
  box.scrollIntoView();
  await figure.ready;
  const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));
  while (figure.shadowRoot.querySelector('[class^=awaits]:empty')) await pause(20);
  const stage = figure[Object.getOwnPropertySymbols(figure.__proto__).find((key) => key.description === 'stage')];

  /** The live numbers see the start and the last few seconds, tick by tick, as a camera would not need to. */
  async function run(seconds) {
    figure.paused = true;
    const watched = Math.min(seconds, 14);
    for (let step = 0; step < 15 * watched; step++) {
      figure.sim.advance(step === 15 ? seconds - watched + 1 / 15 : 1 / 15);
      figure.dispatchEvent(new CustomEvent('tick', { detail: { time: figure.sim.time } }));
    }
    stage.camera.hurried = true;
    figure.view = {};
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    const { lens, tank } = stage.frame;
    const isSeen = ({ position }) =>
      lens.project(position)?.every((share) => share > 0 && share < 1) &&
      (!tank || (position[1] > tank.low[1] && [0, 2].every((i) => position[i] > tank.low[i] && position[i] < tank.high[i])));
    return {
      lost: figure.sim.bodies.filter((body) => !isSeen(body)).map(({ position }) => position.map((x) => x.toFixed(1)).join()),
      numbers: [...box.querySelectorAll('.live output')].map((output) => output.textContent),
    };
  }
  function move(input, value) {
    input.value = value;
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
  }
  async function reset() {
    figure.shadowRoot.querySelector('[aria-label=Reset]').click();
    await figure.ready;
  }

  const own = [...box.querySelectorAll('input, select')];
  const first = own.map(({ value }) => value);
  const seen = { untouched: await run(180), jumps: [], stated: [] };
  for (const [, , values, seconds] of states) {
    values?.forEach((value, i) => move(own[i], value));
    seen.stated.push(values ? await run(seconds) : seen.untouched);
  }
  for (const input of [...own, ...figure.shadowRoot.querySelectorAll('[type=range]')]) {
    const { value, min, max, options } = input;
    for (const end of options ? [options[options.length - 1].value, options[0].value, value] : [max || 100, min || 0, value]) {
      move(input, end);
      seen.jumps.push({ slider: input.ariaLabel ?? input.parentNode.firstChild.textContent.trim(), end, ...(await run(10)) });
    }
  }
  await reset();
  seen.putBack = own.every(({ value }, i) => value === first[i]);
  seen.again = await run(id === 'bar' || id === 'iceberg' ? 180 : 40);
  return seen;
}

const numbersIn = (text) =>
  [...text.replace(/(?<=\d),(?=\d)/g, '').replaceAll('−', '-').matchAll(/-?\d*\.?\d+/g)].map(([digits]) => Number(digits));

test.each(LESSONS)('%s holds up to three minutes, to both ends of every slider, and to Reset', async (name) => {
  const html = readFileSync(new URL(`${name}.html`, FOLDER), 'utf8');
  const ids = [...html.matchAll(/<figure\s+id="([\w-]+)"\s+data-plimsoll-figure/g)].map(([, id]) => id);
  expect(ids).toHaveLength(html.split('<plimsoll-sea').length - 1);
  expect(Object.keys(EXPECTED[name])).toEqual(ids);

  const page = await session.open(`${session.url}lessons/${name}.html`, { viewport: { width: 390, height: 700 }, deviceScaleFactor: 0.25 });
  const faults = [];
  for (const id of ids) {
    const { agree = [], states = [] } = EXPECTED[name][id];
    const { untouched, stated, jumps, putBack, again } = await page.evaluate(useFigure, { id, states });
    const fault = (...words) => faults.push([id, ...words].join(' | '));
    if (!putBack) fault('Reset left a slider where it was');
    for (const { slider = 'no slider', end, lost, numbers } of [untouched, ...jumps, again]) {
      if (lost.length > 0) fault(slider, end, 'out of the picture', lost);
      if (numbers.some((text) => !text || /NaN|∞|Infinity/.test(text))) fault(slider, end, numbers);
    }
    for (const { numbers } of [untouched, again]) {
      for (const [a, b, share] of agree) {
        const [ours, theirs] = [numbers[a], numbers[b]].map(numbersIn);
        const agrees = ours.length > 0 && ours.every((value, i) => Math.abs(value - theirs[i]) <= share * Math.abs(theirs[i]));
        if (!agrees) fault(numbers[a], 'is not', numbers[b]);
      }
    }
    for (const [i, [fact, output]] of states.entries()) {
      const prose = await page.locator(`data#${fact}`).textContent();
      const halfDigit = 0.5 * 10 ** -(/\.(\d+)/.exec(prose)?.[1].length ?? 0);
      const shown = stated[i].numbers[output];
      if (!(Math.abs(numbersIn(shown)[0] - numbersIn(prose)[0]) <= 1.001 * halfDigit)) fault(shown, 'where the prose has', prose);
    }
  }
  expect(faults).toEqual([]);
}, 240_000);
