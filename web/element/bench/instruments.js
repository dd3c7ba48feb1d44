// The ruler, the pressure gauge and the stopwatch: where they are, what they read, and the handles that move them.
import { roundStep, lengthUnit } from '../../locale/index.js';
import { drawPressureGauge, drawRule, projected } from '../../render/index.js';
import { add, clamp, subtract } from '../../sim/index.js';
import { button, group, h, only, plain, setText } from '../../ui/index.js';
import { wordsOf } from '../controls/advanced/words.js';
import { announce } from '../controls/binding.js';
import { pointerIn } from './hand.js';
import { benchOf } from './room.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../stage.js').Stage} Stage */
/** @typedef {import('../../sim/index.js').Instruments} Instruments */
/** @typedef {import('../../ui/index.js').Widget} Widget */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** In CSS pixels: an arrow key's step, and that with Shift. */
const [STEP, STRIDE] = [1, 12];
/** Where a stopwatch first lies, in shares of the picture. On a bench, the blocks are in the corner. */
const [CORNER, OVER_TANK] = [
  [0.02, 0.03],
  [0.3, 0.01],
];

/** @param {Figure} figure @returns {Instruments} */
export const instrumentsIn = ({ view }) => view.instruments ?? {};

/** @param {Figure} figure @param {Instruments} changes One that is undefined is put away. */
export function setInstruments(figure, changes) {
  const all = Object.entries({ ...instrumentsIn(figure), ...changes }).filter(([, one]) => one);
  figure.view = { instruments: all.length > 0 ? Object.fromEntries(all) : null };
  announce(figure, 'instruments', figure.view.instruments);
}

/** One as it is first picked up, in sight. @param {Figure} figure @param {Stage} stage @param {keyof Instruments} name @returns {Instruments} */
export function pickedUp({ sim, view }, { camera }, name) {
  const bench = sim && benchOf(sim);
  const { target, distance } = camera.orbit;
  if (name === 'stopwatch') return { stopwatch: bench?.table ? { place: OVER_TANK } : {} };
  if (name === 'gauge') {
    const position = bench
      ? [0, 0.6 * bench.floor, bench.side]
      : [target[0], -0.06 * distance, target[2]];
    return { gauge: { position } };
  }
  const reach = bench ? 0.7 * (bench.top - bench.floor) : 0.12 * distance;
  const one = lengthUnit(reach, view.units);
  const position = bench
    ? [bench.table ? bench.start + 0.2 * bench.table : 0.8 * bench.edge, bench.floor, bench.side]
    : [target[0] - 0.15 * distance, 0, target[2]];
  return { ruler: { position, length: one * roundStep(reach / one) } };
}

/** Its two ends. A level one lies along X, unless that would be seen end on. @param {NonNullable<Instruments['ruler']>} ruler @param {import('../../render/index.js').Frame['lens']} lens */
function endsOf({ position, length, level }, { forward, right }) {
  const along = Math.abs(forward[2]) > 0.4 ? [Math.sign(right[0]), 0, 0] : right;
  return [position, add(position, level ? along : [0, 1, 0], length)];
}

/** The pressure over the air's, and the depth. Outside a tank's glass there is no water. @param {Figure} figure @param {number[]} position */
function gaugeTexts(figure, [x, y, z]) {
  const [{ sim, view }, words] = [figure, wordsOf(figure)];
  const bench = sim && benchOf(sim);
  const outside = bench && (Math.abs(x) > bench.end || Math.abs(z) > bench.side + bench.play);
  const at = Math.max(y, bench?.floor ?? y);
  const depth = !sim || outside ? 0 : Math.max(0, sim.sea.height(x, z) - at);
  const pressure = sim && depth > 0 ? sim.sea.pressure(x, at, z) : 0;
  return [
    words.measureText(Math.round(pressure) / 1000 + 0, 'kPa', view.units),
    words.lengthText(Number(depth.toFixed(4)), view.units),
  ];
}

/** @param {Figure} figure */
function secondsOn(figure) {
  const { elapsed = 0, since } = instrumentsIn(figure).stopwatch ?? {};
  const now = figure.sim?.time ?? 0;
  return elapsed + Math.max(0, now - (since ?? now));
}

/** @param {Figure} figure @param {CanvasRenderingContext2D} pen @param {import('../../render/index.js').Project} project @param {import('../../render/index.js').Frame['lens']} lens */
export function paintInstruments(figure, pen, project, lens) {
  const { ruler, gauge } = instrumentsIn(figure);
  const reader = { words: wordsOf(figure), units: figure.view.units };
  if (ruler) drawRule(pen, project, endsOf(ruler, lens), ruler.length, reader);
  if (gauge) drawPressureGauge(pen, project(gauge.position), gaugeTexts(figure, gauge.position));
}

/**
 * Lets a pointer or the arrow keys move something.
 * @param {HTMLElement} handle
 * @param {(from: { clientX: number, clientY: number }) => (to: { clientX: number, clientY: number }) => void} grasp
 */
function movable(handle, grasp) {
  /** @type {ReturnType<typeof grasp> | undefined} */
  let move;
  handle.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (event.isTrusted) handle.setPointerCapture(event.pointerId);
    move = grasp(event);
  });
  handle.addEventListener('pointermove', (event) => move?.(event));
  for (const type of ['pointerup', 'pointercancel'])
    handle.addEventListener(type, () => (move = undefined));
  handle.addEventListener('keydown', (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    const [dx, dy] = ARROWS[event.key].map((way) => way * (event.shiftKey ? STRIDE : STEP));
    const { x, y } = handle.getBoundingClientRect();
    grasp({ clientX: x, clientY: y })({ clientX: x + dx, clientY: y + dy });
  });
  return handle;
}

/** @param {Figure} figure @param {Stage} stage @returns {Widget} */
export function instrumentHandles(figure, stage) {
  const words = wordsOf(figure);
  const { INSTRUMENTS } = words;
  const present = () => instrumentsIn(figure);
  /** @param {string} name @param {string} kind */
  const handle = (name, kind) =>
    h('button', {
      type: 'button',
      class: `handle ${kind}`,
      'aria-label': name,
      title: INSTRUMENTS.move,
    });
  /** In the picture's CSS pixels. @param {number[]} point */
  const seen = (point) =>
    (stage.frame && projected(stage.frame.lens, point))?.map((share, i) => share * stage.sides[i]);
  /** @param {HTMLElement} node @param {Record<string, number>} box */
  function lay(node, box) {
    for (const [side, pixels] of Object.entries(box)) node.style.setProperty(side, `${pixels}px`);
  }

  /** It cannot be dragged out of the picture. @param {'ruler' | 'gauge'} name @param {string} label */
  const inWorld = (name, label) =>
    movable(handle(label, name), (from) => {
      const start = present()[name]?.position ?? [0, 0, 0];
      const offset = subtract(start, pointerIn(stage, from, start));
      return ({ clientX, clientY }) => {
        const { left, right, top, bottom } = stage.canvas.getBoundingClientRect();
        const to = { clientX: clamp(clientX, left, right), clientY: clamp(clientY, top, bottom) };
        const position = add(pointerIn(stage, to, start), offset);
        setInstruments(figure, { [name]: { ...present()[name], position } });
      };
    });

  const [rule, dial] = [inWorld('ruler', INSTRUMENTS.ruler), inWorld('gauge', INSTRUMENTS.gauge)];
  const [ruleSaid, dialSaid] = [rule, dial].map(() =>
    h('span', { class: 'spoken', role: 'status' }),
  );
  const turn = button(
    '↻',
    () => {
      const { ruler } = present();
      if (ruler) setInstruments(figure, { ruler: { ...ruler, level: !ruler.level } });
    },
    { class: 'turn', 'aria-label': INSTRUMENTS.turn, title: INSTRUMENTS.turn },
  );
  /** A screen reader hears one while it has the focus. @type {(node: HTMLElement, said: HTMLElement, text: () => string) => void} */
  const say = (node, said, text) => setText(said, node.matches(':focus') ? text() : '');
  function syncRuler() {
    const { ruler } = present();
    const [a, b] = ruler && stage.frame ? endsOf(ruler, stage.frame.lens).map(seen) : [];
    if (!ruler || !a || !b) return;
    const [left, top] = [0, 1].map((i) => Math.min(a[i], b[i]));
    const [width, height] = [0, 1].map((i) => Math.abs(a[i] - b[i]));
    lay(rule, {
      left: left - 6,
      top: top - 6,
      width: width + (ruler.level ? 12 : 50),
      height: height + (ruler.level ? 36 : 12),
    });
    lay(
      turn,
      ruler.level ? { left: b[0] + 14, top: b[1] - 2 } : { left: a[0] + 8, top: a[1] + 10 },
    );
    const [length, y] = [ruler.length, Number(ruler.position[1].toFixed(4))].map((each) =>
      words.lengthText(each, figure.view.units),
    );
    say(rule, ruleSaid, () => INSTRUMENTS.rulerAt(length, y));
  }
  function syncGauge() {
    const { gauge } = present();
    const at = gauge && seen(gauge.position);
    if (!gauge || !at) return;
    lay(dial, { left: at[0] - 34, top: at[1] - 58, width: 68, height: 74 });
    const [pressure, depth] = gaugeTexts(figure, gauge.position);
    say(dial, dialSaid, () => INSTRUMENTS.pressureAt(pressure, depth));
  }

  /** @param {Instruments['stopwatch']} changes */
  const setWatch = (changes) =>
    setInstruments(figure, { stopwatch: { ...present().stopwatch, ...changes } });
  const runs = () => present().stopwatch?.since !== undefined;
  const face = movable(handle(INSTRUMENTS.stopwatch, 'face'), (from) => {
    const [x, y] = [watch.offsetLeft, watch.offsetTop];
    return ({ clientX, clientY }) => {
      const to = [x + clientX - from.clientX, y + clientY - from.clientY];
      setWatch({ place: to.map((pixels, i) => clamp(pixels / stage.sides[i], 0, 1)) });
    };
  });
  const time = h('span', { role: 'timer' });
  const run = button('', () =>
    setWatch({ elapsed: secondsOn(figure), since: runs() ? undefined : figure.sim?.time }),
  );
  const zero = button(INSTRUMENTS.zero, () =>
    setWatch({ elapsed: 0, since: runs() ? figure.sim?.time : undefined }),
  );
  const watch = h('div', { class: 'stopwatch', part: 'stopwatch' }, time, face, run, zero);
  function syncWatch() {
    setText(time, `${words.marked(secondsOn(figure).toFixed(2))} s`);
    setText(run, runs() ? INSTRUMENTS.stop : INSTRUMENTS.start);
    // A page's own controls may cover the right of the picture.
    const across = stage.layer.node.offsetWidth || stage.sides[0];
    const room = [across - watch.offsetWidth, stage.sides[1] - watch.offsetHeight];
    const [left, top] = (present().stopwatch?.place ?? CORNER).map((share, i) =>
      Math.min(share * stage.sides[i], room[i]),
    );
    lay(watch, { left, top });
  }

  return group(h('div', { class: 'instruments', lang: words.language }), [
    only(() => present().ruler, plain(h('div', {}, rule, turn, ruleSaid), syncRuler)),
    only(() => present().gauge, plain(h('div', {}, dial, dialSaid), syncGauge)),
    only(() => present().stopwatch, plain(watch, syncWatch)),
  ]);
}
