// What a picture asks of a GPU, and when it asks nothing.
import { frames, useBrowser, whenReady } from './helpers.js';

const session = useBrowser({ draws: 'when asked' });
const BOX = { mesh: { box: [3, 2, 2] }, density: 400 };

async function open(before, { scene = { view: { quality: 'low' } }, ...options } = {}) {
  const html = `<!doctype html><script defer src="dist/plimsoll.js"></script>
    <plimsoll-sea style="width: 192px" scene='${JSON.stringify(scene)}'></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html } });
  const page = await session.open(`${url}a.html`, { before, ...options });
  await whenReady(page);
  return page;
}

const show = (page, scene) =>
  page.evaluate((given) => Object.assign(window.figure, { scene: given }).ready, scene);

/**
 * Runs in the page. It keeps what each stage of each program declares and uses. That is found from the
 * stage linked alone, and is counted as GLSL ES packs it: four floats to a row, and an array's elements in a row each.
 */
function countResources() {
  const GL = WebGL2RenderingContext.prototype;
  const { linkProgram } = GL;
  window.programs = [];

  function activeIn(gl, vertex, fragment) {
    const program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    linkProgram.call(gl, program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS))
      throw new Error(gl.getProgramInfoLog(program));
    const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
    const shapes = {
      [gl.FLOAT]: [1, 1],
      [gl.INT]: [1, 1],
      [gl.BOOL]: [1, 1],
      [gl.FLOAT_VEC2]: [1, 2],
      [gl.FLOAT_VEC3]: [1, 4],
      [gl.FLOAT_VEC4]: [1, 4],
      [gl.FLOAT_MAT3]: [3, 4],
      [gl.FLOAT_MAT4]: [4, 4],
    };
    const used = { rows: 0, samplers: 0 };
    for (let i = 0; i < length; i++) {
      const { type, size } = gl.getActiveUniform(program, i);
      const [rows, columns] = shapes[type] ?? [];
      if (rows) used.rows += size > 1 ? size * rows : (rows * columns) / 4;
      else used.samplers += size;
    }
    return used;
  }

  GL.linkProgram = function (program) {
    linkProgram.call(this, program);
    const [vertex, fragment] = [this.VERTEX_SHADER, this.FRAGMENT_SHADER].map((type) =>
      this.getShaderSource(
        this.getAttachedShaders(program).find(
          (shader) => this.getShaderParameter(shader, this.SHADER_TYPE) === type,
        ),
      ),
    );
    const header = '#version 300 es\n';
    const outputs = [...vertex.matchAll(/^out (\w+) /gm)].map(([, type]) => type);
    const inputs = fragment.match(/^in \w+ \w+;/gm) ?? [];
    window.programs.push({
      macros: fragment.match(/^#define [A-Z_]+( \d)?$/gm)?.join(),
      vertex: activeIn(this, vertex, `${header}void main() {}`),
      fragment: activeIn(
        this,
        `${header}${inputs.join('').replace(/\bin /g, 'out ')}void main() { gl_Position = vec4(0); }`,
        fragment,
      ),
      varyings: outputs.reduce((sum, type) => sum + Number(/^mat(\d)/.exec(type)?.[1] ?? 1), 0),
    });
  };
}

test('every program is within what WebGL2 guarantees, with all of its macros on', async () => {
  const page = await open(countResources, { draws: 'never' });
  const depth = [
    [-200, 20],
    [70, -3],
  ];
  const lines = [{ from: { body: 0 }, to: { position: [3, -5, 0] }, length: 9 }];
  const bodies = [{ mesh: { sample: 'dinghy' }, position: [0, 1, 0] }];
  // A macro only ever adds to a program, but for TANK and DIVING, which never come together, and LAYERS, which have no waves.
  for (const [sea, water] of [
    [{ model: 'fft', windSpeed: 15 }, { depth: 8 }],
    [{ model: 'spectrum', windSpeed: 15 }, { depth }],
    [{ model: 'calm' }, { depth, layers: [{ density: 800, thickness: 1 }] }],
  ]) {
    for (const view of [{ camera: { elevation: -10 } }, { staging: 'tank', overlays: ['hull'] }])
      await show(page, { sea, water, bodies, lines, view: { ...view, quality: 'high' } });
  }
  const programs = await page.evaluate(() => window.programs);
  for (const macro of ['BEACH', 'CASCADES', 'WHITECAPS', 'BED', 'TANK', 'DIVING', 'LAYERS'])
    expect(programs.some(({ macros }) => macros?.includes(macro))).toBe(true);
  const over = ({ vertex, fragment, varyings }) =>
    vertex.rows > 256 ||
    fragment.rows > 224 ||
    varyings > 15 ||
    Math.max(vertex.samplers, fragment.samplers) > 16;
  expect(programs.filter(over)).toEqual([]);
  // The table of waves alone is 160 rows.
  expect(Math.max(...programs.map(({ fragment }) => fragment.rows))).toBeGreaterThan(160);
});

/** Runs in the page. It counts some calls, under their names. */
function countCalls(names) {
  window.calls = {};
  for (const name of names) {
    const call = WebGL2RenderingContext.prototype[name];
    window.calls[name] = 0;
    WebGL2RenderingContext.prototype[name] = function (...args) {
      window.calls[name]++;
      return call.apply(this, args);
    };
  }
}

test('the lids of a hundred boats are one draw', async () => {
  const page = await open(`(${countCalls})(['drawArrays', 'drawArraysInstanced'])`, {
    draws: 'never',
  });
  const drawsFor = async (length) => {
    // They overlap, so that all are large in the picture. The figure is paused.
    const bodies = Array.from({ length }, (_, i) => ({
      mesh: { sample: 'dinghy' },
      position: [0, 0, i / 50],
    }));
    await show(page, { bodies, view: { quality: 'low' } });
    await frames(page);
    return page.evaluate(async () => {
      const count = () => window.calls.drawArrays + window.calls.drawArraysInstanced;
      const before = count();
      window.figure.view = {};
      await new Promise(requestAnimationFrame);
      return count() - before;
    });
  };
  expect(await drawsFor(100)).toBe(await drawsFor(1));
});

test('a running figure draws nothing while all is still, and again as soon as anything changes', async () => {
  const scene = {
    bodies: [{ ...BOX, position: [0, 0.2, 0], lock: ['y', 'roll', 'pitch'] }],
    view: { quality: 'low' },
  };
  const page = await open(`(${countCalls})(['blitFramebuffer'])`, {
    scene,
    draws: 'never',
    reducedMotion: 'no-preference',
  });
  const drawsAfter = (change) =>
    page.evaluate(async (source) => {
      const before = window.calls.blitFramebuffer;
      new Function('figure', source)(window.figure);
      for (let i = 0; i < 8; i++) await new Promise(requestAnimationFrame);
      return window.calls.blitFramebuffer > before;
    }, change);
  const untilStill = async () => {
    while (await drawsAfter(''));
  };
  await untilStill();
  const before = await page.evaluate(() => window.figure.sim.time);
  expect(await drawsAfter('')).toBe(false);
  expect(await page.evaluate(() => window.figure.sim.time)).toBeGreaterThan(before);
  for (const change of [
    'figure.view = { sun: { elevation: 5 } }',
    'figure.sim.bodies[0].set({ material: "oak" })',
    'figure.style.width = "150px"',
  ]) {
    expect([change, await drawsAfter(change)]).toEqual([change, true]);
    await untilStill();
  }
  await drawsAfter('figure.sim.set({ sea: { preset: "gentle" } })');
  expect(await drawsAfter('')).toBe(true);
});

test('a figure that changes its size is drawn again whole', async () => {
  const page = await open();
  await show(page, { sea: { preset: 'gentle' }, bodies: [BOX], view: { quality: 'high' } });
  const bare = await page.evaluate(async () => {
    window.figure.style.width = '160px';
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    await window.drawFrame();
    const canvas = window.figure.shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return [canvas.width, data.filter((alpha, i) => i % 4 === 3 && alpha < 255).length];
  });
  expect(bare).toEqual([160, 0]);
});

/** Runs in the page. It plays a GPU that cannot link in parallel, and counts the links that the page waits for. */
function withoutParallelLinking() {
  const GL = WebGL2RenderingContext.prototype;
  const { getExtension, getParameter, getProgramParameter, linkProgram } = GL;
  const fresh = new Set();
  window.blocked = 0;
  GL.getExtension = function (name) {
    return /parallel/.test(name) ? null : getExtension.call(this, name);
  };
  GL.getParameter = function (name) {
    return name === this.RENDERER ? 'A GPU' : getParameter.call(this, name);
  };
  GL.linkProgram = function (program) {
    fresh.add(program);
    queueMicrotask(() => fresh.delete(program));
    linkProgram.call(this, program);
  };
  GL.getProgramParameter = function (program, name) {
    window.blocked += fresh.has(program);
    return getProgramParameter.call(this, program, name);
  };
}

test('a GPU that cannot link in parallel is not waited for', async () => {
  const page = await open(withoutParallelLinking, { draws: 'never' });
  await show(page, { sea: { preset: 'slight' }, bodies: [BOX], view: { quality: 'medium' } });
  expect(await page.evaluate(() => window.blocked)).toBe(0);
});
