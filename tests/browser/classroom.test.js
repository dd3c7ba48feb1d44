// Every figure of every lesson, used as a class would use it.
import { readFileSync, readdirSync } from 'node:fs';
import { useBrowser } from './helpers.js';

const session = useBrowser();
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
  pressure: {
    depth: {
      agree: [[0, 1, 0.001]],
      states: [
        ['two', 1],
        ['four', 1, [4], 1],
      ],
    },
    width: { agree: [[2, 3, 0.001]], states: [['floor', 3, [3], 1]] },
  },
  layers: {
    egg: { agree: [[0, 1, 0.005]], states: [['share', 1]] },
    column: { agree: [[0, 1, 0.001]] },
  },
  balloons: {
    lift: {
      agree: [[0, 1, 0.01]],
      states: [
        ['helium', 1],
        ['hydrogen', 1, [30, 0.085], 2],
      ],
    },
    rise: { agree: [[0, 1, 0.1]], states: [['speed', 0]] },
  },
  'standing-waves': {
    wall: { agree: [[0, 1, 0.04]], states: [['doubled', 1]] },
    nodes: {
      agree: [[0, 1, 0.06]],
      states: [
        ['node', 1],
        ['quarter', 1, [4], 5],
      ],
    },
  },
  archimedes: {
    pressure: {
      agree: [[2, 3, 0.001]],
      states: [
        ['top', 0],
        ['bottom', 1],
        ['lift', 3],
      ],
    },
    scale: { agree: [[0, 1, 0.001]], states: [['dry', 1]] },
    density: { states: [['pine', 1]] },
    mystery: { states: [['draft', 0]] },
  },
  'steel-ships': {
    hull: {
      agree: [[0, 1, 0.01]],
      states: [
        ['draft', 1],
        ['hull-volume', 2],
        ['lump-volume', 3],
      ],
    },
    cargo: { agree: [[0, 1, 0.01]], states: [['freeboard', 1, [5000], 20]] },
    swamping: { states: [['reserve', 0]] },
  },
  'which-way-up': {
    bar: { states: [['tilt', 2]] },
    iceberg: {
      states: [
        ['ratio', 1],
        ['under', 3],
      ],
    },
    drawn: {},
  },
  stability: {
    metacentre: { agree: [[0, 1, 0.01]] },
    inclining: {
      states: [
        ['heel', 0, [1], 8],
        ['gm', 1, [1], 8],
      ],
    },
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
    pair: {
      agree: [[0, 1, 0.1]],
      states: [
        ['spar', 0],
        ['raft', 2],
        ['long', 0, [8], 12],
      ],
    },
  },
  inside: {
    clipping: { agree: [[0, 1, 0.001]] },
    none: { agree: [[0, 1, 0.02]] },
    fixed: { agree: [[0, 1, 0.02]] },
    newton: {},
    hull: {},
    wave: { agree: [[0, 1, 0.1]] },
    surface: { agree: [[0, 1, 0.1]] },
    tiers: {
      agree: [
        [0, 3, 0.1],
        [1, 3, 0.1],
        [2, 3, 0.1],
      ],
    },
  },
  displacement: {
    can: {
      states: [
        ['litre', 1, [20], 1],
        ['weight', 2, [20], 1],
        ['weight', 3, [20], 1],
      ],
    },
    crown: {
      states: [
        ['crown-volume', 0, [1], 1],
        ['gold', 0, [2], 1],
        ['silver', 0, [3], 1],
      ],
    },
    stone: { agree: [[0, 1, 0.002]] },
  },
  'loose-water': {
    bell: { agree: [[0, 1, 0.01]], states: [['air', 1, [10], 5]] },
    diver: { agree: [[0, 1, 0.01]], states: [['needed', 2]] },
    surface: { agree: [[0, 1, 0.03]] },
    bulkheads: { agree: [[2, 3, 0.02]], states: [['after', 2]] },
  },
  moving: {
    stokes: {
      agree: [[0, 1, 0.03]],
      states: [
        ['large', 1, [4], 2],
        ['small', 1, [2], 2],
      ],
    },
    wake: {
      agree: [[0, 1, 0.06]],
      states: [
        ['wavelength', 0],
        ['wavelength', 1, [2.8], 20],
      ],
    },
    planing: {
      states: [
        ['wetted', 2, [6], 15],
        ['piled', 3, [6], 15],
      ],
    },
  },
  held: {
    current: {
      agree: [[0, 1, 0.03]],
      states: [
        ['slow', 1],
        ['fast', 1, [1], 20],
        ['down', 2, [1], 20],
      ],
    },
    energy: { agree: [[0, 1, 0.1]] },
    size: {},
  },
  sailing: {
    wings: { agree: [[3, 4, 0.01]], states: [['apparent', 4]] },
    polar: {},
    heel: { agree: [[2, 3, 0.15]] },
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
  const stage =
    figure[
      Object.getOwnPropertySymbols(figure.__proto__).find((key) => key.description === 'stage')
    ];

  /** The live numbers see the start and the last few seconds, tick by tick, as a camera would not need to. */
  async function run(seconds) {
    figure.paused = true;
    const watched = Math.min(seconds, 17);
    for (let step = 0; step < 15 * watched; step++) {
      figure.sim.advance(step === 15 ? seconds - watched + 1 / 15 : 1 / 15);
      figure.dispatchEvent(new CustomEvent('tick', { detail: { time: figure.sim.time } }));
    }
    stage.camera.hurried = true;
    figure.view = {};
    do await new Promise(requestAnimationFrame);
    while (stage.frame?.time !== figure.sim.time);
    const { lens, tank } = stage.frame;
    const isSeen = ({ position }) =>
      lens.sides.every(
        (side) => side.reduce((sum, n, i) => sum + n * (position[i] - lens.eye[i]), 0) > 0,
      ) &&
      (!tank ||
        (position[1] > tank.low[1] && position[0] > tank.low[0] && position[0] < tank.high[0]));
    return {
      lost: figure.sim.bodies
        .filter((body) => !isSeen(body))
        .map(({ position }) => position.map((x) => x.toFixed(1)).join()),
      numbers: [...box.querySelectorAll('.live output')].map((output) => output.textContent),
    };
  }
  function move(input, value) {
    input.value = value;
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
  }
  /** Takes a body where it is seen, while the figure runs, and lets it go a little way off. */
  function drag({ position }) {
    const surface = figure.shadowRoot.querySelector('.surface');
    const { left, top, width, height } = surface.getBoundingClientRect();
    const { eye, forward, across, down } = stage.frame.lens;
    const along = (axis) => axis.reduce((sum, n, i) => sum + n * (position[i] - eye[i]), 0);
    const [x, y] = [across, down].map((axis) => along(axis) / (2 * along(forward)));
    const point = (type, right, up) =>
      surface.dispatchEvent(
        new PointerEvent(type, {
          clientX: left + (0.5 + x + right) * width,
          clientY: top + (0.5 - y - up) * height,
          isPrimary: true,
        }),
      );
    figure.paused = false;
    point('pointerdown', 0, 0);
    const taken = stage.holding;
    for (const [right, up] of taken
      ? [
          [0, 0.08],
          [0.04, 0.08],
          [0.04, -0.04],
        ]
      : []) {
      point('pointermove', right, up);
      figure.sim.advance(0.4);
    }
    point('pointerup', 0.04, -0.04);
    return taken;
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
    for (const end of options
      ? [options[options.length - 1].value, options[0].value, value]
      : [max || 100, min || 0, value]) {
      move(input, end);
      seen.jumps.push({
        slider: input.ariaLabel ?? input.parentNode.firstChild.textContent.trim(),
        end,
        ...(await run(10)),
      });
    }
  }
  for (const body of figure.sim.bodies) {
    const taken = drag(body);
    seen.jumps.push({ slider: `a drag of ${body.name}`, end: taken, taken, ...(await run(3)) });
  }
  await reset();
  seen.putBack = own.every(({ value }, i) => value === first[i]);
  seen.again = await run(id === 'bar' || id === 'iceberg' ? 180 : 40);
  return seen;
}

const numbersIn = (text) =>
  [
    ...text
      .replace(/(?<=\d),(?=\d)/g, '')
      .replaceAll('−', '-')
      .matchAll(/-?\d*\.?\d+/g),
  ].map(([digits]) => Number(digits));

test.each(LESSONS)(
  '%s holds up to three minutes, to both ends of every slider, to dragging, and to Reset',
  async (name) => {
    const html = readFileSync(new URL(`${name}.html`, FOLDER), 'utf8');
    const ids = [...html.matchAll(/<figure\s+id="([\w-]+)"\s+data-plimsoll-figure/g)].map(
      ([, id]) => id,
    );
    expect(ids).toHaveLength(html.split('<plimsoll-sea').length - 1);
    expect(Object.keys(EXPECTED[name])).toEqual(ids);

    const page = await session.open(`${session.url}lessons/${name}.html`, {
      viewport: { width: 390, height: 700 },
      deviceScaleFactor: 0.25,
    });
    const faults = [];
    for (const id of ids) {
      const { agree = [], states = [] } = EXPECTED[name][id];
      const { untouched, stated, jumps, putBack, again } = await page.evaluate(useFigure, {
        id,
        states,
      });
      const fault = (...words) => faults.push([id, ...words].join(' | '));
      const drags = jumps.filter(({ taken }) => taken !== undefined);
      if (drags.length > 0 && !drags.some(({ taken }) => taken)) fault('no body could be taken');
      if (!putBack) fault('Reset left a slider where it was');
      for (const { slider = 'no slider', end, lost, numbers } of [untouched, ...jumps, again]) {
        if (lost.length > 0) fault(slider, end, 'out of the picture', lost);
        if (numbers.some((text) => !text || /NaN|∞|Infinity/.test(text)))
          fault(slider, end, numbers);
      }
      for (const { numbers } of [untouched, again]) {
        for (const [a, b, share] of agree) {
          const [ours, theirs] = [numbers[a], numbers[b]].map(numbersIn);
          const agrees =
            ours.length > 0 &&
            ours.every((value, i) => Math.abs(value - theirs[i]) <= share * Math.abs(theirs[i]));
          if (!agrees) fault(numbers[a], 'is not', numbers[b]);
        }
      }
      for (const [i, [fact, output]] of states.entries()) {
        const prose = await page.locator(`data#${fact}`).textContent();
        const halfDigit = 0.5 * 10 ** -(/\.(\d+)/.exec(prose)?.[1].length ?? 0);
        const shown = stated[i].numbers[output];
        if (!(Math.abs(numbersIn(shown)[0] - numbersIn(prose)[0]) <= 1.001 * halfDigit))
          fault(shown, 'where the prose has', prose);
      }
    }
    expect(faults).toEqual([]);
  },
  240_000,
);

async function openAt(name, id, options) {
  const page = await session.open(`${session.url}lessons/${name}.html`, {
    deviceScaleFactor: 0.25,
    ...options,
  });
  await page.locator(`#${id} plimsoll-sea`).evaluate(async (figure) => {
    await customElements.whenDefined('plimsoll-sea');
    figure.scrollIntoView();
    await (window.figure = figure).ready;
  });
  return [page, page.locator(`figure#${id}`)];
}

test('a figure goes full screen by keyboard, with its sliders and numbers in large type', async () => {
  const [page, box] = await openAt('displacement', 'can', {
    viewport: { width: 1280, height: 720 },
  });
  const size = () =>
    box
      .locator('output')
      .first()
      .evaluate((node) => parseFloat(getComputedStyle(node).fontSize));
  const usual = await size();
  await box.locator('.surface').press('f');
  await page.waitForFunction(() => document.fullscreenElement?.id === 'can');
  expect(await size()).toBeGreaterThan(1.5 * usual);
  await box.getByRole('button', { name: 'Full screen' }).press('Enter');
  await page.waitForFunction(() => !document.fullscreenElement);
});

test.each([
  ['seas', 'spectrum'],
  ['stability', 'curve'],
])('the plots of %s fit a full screen of 1000 by 640', async (name, id) => {
  const [page, box] = await openAt(name, id, { viewport: { width: 1000, height: 640 } });
  await box.locator('[part~=plot]').first().waitFor();
  await box.locator('.surface').press('f');
  await page.waitForFunction(() => document.fullscreenElement);
  for (const plot of await box.locator('[part~=plot]').all()) {
    const { y, height } = await plot.boundingBox();
    expect(y + height).toBeLessThan(640);
  }
});

test('the formula follows a stone that is put overboard by hand', async () => {
  const [page, box] = await openAt('displacement', 'stone');
  await page.evaluate(() => {
    const { sim } = window.figure;
    sim.bodies[1].set({ position: [1.1, 0.1, 0] });
    sim.advance(30);
    window.figure.dispatchEvent(new CustomEvent('tick'));
  });
  expect(await box.locator('.live output').allTextContents()).toEqual(['65.6 mm', '65.6 mm']);
  expect(await box.locator('select').inputValue()).toBe('1');
});

test('two things in the can give no density', async () => {
  const [page, box] = await openAt('displacement', 'crown');
  await box.locator('select').selectOption('1');
  await page.evaluate(() => {
    const { sim } = window.figure;
    sim.bodies[1].set({ position: sim.bodies[1].position.with(1, -0.055) });
    sim.step();
    window.figure.dispatchEvent(new CustomEvent('tick'));
  });
  expect(await box.locator('.live output').last().textContent()).toBe('–');
});

test('a paused diver is squeezed where it is', async () => {
  const [page, box] = await openAt('loose-water', 'diver');
  const before = await page.evaluate('figure.selected.position');
  const slider = box.locator('.actions input');
  await slider.fill(await slider.getAttribute('max'));
  const [law, air] = (await box.locator('.live output').allTextContents()).map(parseFloat);
  expect(air).toBeCloseTo(law, 0);
  expect(air).toBeLessThan(19);
  expect(await page.evaluate('figure.selected.position')).toEqual(before);
});

test('on a phone a figure runs while its plot is in view, and the plot draws circles round', async () => {
  const phone = { viewport: { width: 360, height: 500 }, reducedMotion: 'no-preference' };
  const [page, box] = await openAt('one-wave', 'orbits', phone);
  await box.locator('.plot').evaluate((plot) => plot.scrollIntoView());
  const start = await page.evaluate('figure.sim.time');
  expect(await page.evaluate('figure.getBoundingClientRect().bottom')).toBeLessThan(0);
  await page.waitForFunction((time) => window.figure.sim.time > time + 4, start);
  const { width, height } = await box.locator('.plot').evaluate((plot) => {
    const { width, height } = plot.querySelector('polyline').getBBox();
    return { width, height };
  });
  expect(width / height).toBeCloseTo(1, 1);
});

test('a lesson starts with links to its neighbours, and its mystery is not spoken', async () => {
  const [page, box] = await openAt('archimedes', 'mystery');
  const links = await page
    .locator('body > nav:first-child a')
    .evaluateAll((all) => all.map(({ pathname }) => pathname));
  expect(links).toEqual(['/lessons/pressure.html', '/lessons/', '/lessons/steel-ships.html']);
  expect(await box.locator('#description').textContent()).toMatch(/^Mystery block\D*$/);
});

test('a cube that is let go from its scale lands in view, and the line reads nothing', async () => {
  const [page, box] = await openAt('archimedes', 'scale');
  await box.getByLabel('Hang from a scale').uncheck();
  await page.evaluate(() => window.figure.sim.advance(60));
  await box.locator('output', { hasText: /^0.0 N$/ }).waitFor();
  expect(await page.evaluate('figure.selected.position[1]')).toBeCloseTo(-0.52, 2);
});

test('short waves swamp the laden box, and long ones of the same height do not', async () => {
  const [page, box] = await openAt('steel-ships', 'swamping');
  const aboard = [];
  for (const wavelength of ['40', '5']) {
    await box.getByRole('slider', { name: 'Wavelength' }).fill(wavelength);
    await page.evaluate(() => (window.figure.paused = false));
    await box.getByRole('slider', { name: 'Wave height' }).fill('0.4');
    aboard.push(
      await page.evaluate(
        () => (window.figure.sim.advance(60), window.figure.selected.floodedVolume),
      ),
    );
  }
  expect(aboard[0]).toBe(0);
  expect(aboard[1]).toBeGreaterThan(1.44);
});

test("a bar as dense as the water hangs by both accounts, and Reset keeps a student's shape", async () => {
  const [page, bar] = await openAt('which-way-up', 'bar');
  await bar.getByRole('spinbutton').fill('1000');
  await page.keyboard.press('Enter');
  expect((await bar.locator('.live output').allTextContents()).slice(0, 2)).toEqual(
    Array(2).fill('hangs in the water'),
  );

  const box = page.locator('figure#drawn');
  await page.locator('#pad').focus();
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowUp', 'Enter'])
    await page.keyboard.press(key);
  await box.getByRole('button', { name: 'Float it' }).click();
  await box.getByText('Launched.').waitFor();
  await box.getByRole('button', { name: 'Reset' }).click();
  const volume = await box
    .locator('plimsoll-sea')
    .evaluate(async (figure) => (await figure.ready, figure.selected.mesh.volume));
  expect(volume).toBeCloseTo(0.05, 6);
});
