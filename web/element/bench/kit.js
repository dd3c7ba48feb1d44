// What a figure with a tank or an instrument has beside its controls: the hand, its keys, and the scales and instruments in the picture.
import { drawBalance, drawNames, projected, vesselOf } from '../../render/index.js';
import { settingsOf, subtract, timelineOf } from '../../sim/index.js';
import { h, plain, setText } from '../../ui/index.js';
import { wordsOf } from '../controls/advanced/words.js';
import { lentKeysOf } from '../input/lent-keys.js';
import { hides, nameIn } from '../lab.js';
import { STAGE } from '../stage.js';
import { loadOn, loadTexts, platesOf } from './balances.js';
import { carryOn, isCarried } from './carry.js';
import { listenForHand } from './hand.js';
import { instrumentHandles, paintInstruments } from './instruments.js';
import { canMove, putOrTake, refill, weigh } from './moves.js';
import { benchOf, boxOf } from './room.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../render/index.js').Frame} Frame */
/** @typedef {{ place(frame: Frame): void, paint(pen: CanvasRenderingContext2D, frame: Frame, ratio: number): void }} Props */

/** A plate's colour, in sRGB. */
const STEEL = [0.3, 0.33, 0.37];
/** After a jump in time, the hand moves as if no more than this many seconds had passed. */
const LONGEST_MOVE = 0.5;
/** What is spoken waits until it has held for this many milliseconds. */
const STEADY_MS = 700;

/** @type {Record<string, (figure: Figure) => void>} */
const KEYS = { enter: putOrTake, w: weigh, r: refill };

/** Each scale, with what it reads. @param {Figure} figure */
function balancesIn(figure) {
  const { sim, view } = figure;
  if (!sim) return [];
  const gravity = hides(view, ['gravity']) ? undefined : settingsOf(sim).gravity;
  return platesOf(sim, view).map((plate) => ({
    ...plate,
    texts: loadTexts(loadOn(sim, plate), gravity, view.units, wordsOf(figure)),
  }));
}

/** @param {Figure} figure @returns {Props} */
const propsOf = (figure) => ({
  place({ slabs, lens }) {
    const { sim, view } = figure;
    const play = (sim && benchOf(sim)?.play) ?? 0;
    for (const { low, high } of sim ? platesOf(sim, view) : [])
      slabs.push({
        low: subtract(low.with(1, low[1] - play), lens.origin),
        high: subtract(high.with(1, high[1] + play), lens.origin),
        paint: [...STEEL, 0],
      });
  },
  paint(pen, { lens }, ratio) {
    const { sim, view, selected } = figure;
    const sides = [pen.canvas.width / ratio, pen.canvas.height / ratio];
    /** @type {import('../../render/index.js').Project} */
    const project = (point) => projected(lens, point)?.map((share, i) => share * sides[i]);
    const bench = sim && benchOf(sim);
    pen.save();
    pen.scale(ratio, ratio);
    Object.assign(pen, {
      font: '600 12px system-ui, sans-serif',
      textBaseline: 'middle',
      lineJoin: 'round',
    });
    const front = (Math.sign(lens.eye[2]) || 1) * (bench?.side ?? 0);
    for (const { middle, low, texts } of balancesIn(figure))
      drawBalance(pen, project([middle, low[1], front]), texts);
    if (sim && view.controls?.includes('bench') && !view.overlays?.includes('names'))
      drawNames(
        pen,
        sim.bodies.map((body) => ({
          name: nameIn(figure, body, wordsOf(figure)),
          chosen: body === selected,
          at: project(body.position.with(1, boxOf(body).high[1])),
        })),
      );
    paintInstruments(figure, pen, project, lens);
    pen.restore();
  },
});

/** What a screen reader hears of the jug and the scales. @param {Figure} figure */
function spokenOf(figure) {
  const [vessel, words] = [figure.sim && vesselOf(figure.sim), wordsOf(figure)];
  const spilled = vessel?.jug && words.volumeText(vessel.reading.spilled, figure.view.units);
  return [
    ...(spilled ? [words.BENCH.spilled(spilled)] : []),
    ...balancesIn(figure).map(({ name, texts }) =>
      (name === 'table' ? words.BENCH.onTable : words.BENCH.onFloor)(words.listed(texts)),
    ),
  ].join(' ');
}

/** @param {Figure} figure */
function equip(figure) {
  const stage = figure[STAGE];
  const surface = /** @type {HTMLElement} */ (stage.canvas.parentElement);
  const hand = listenForHand(figure, stage, surface);
  stage.props = propsOf(figure);
  stage.redraw();
  lentKeysOf(figure).bench = (_, { key, type, repeat }) => {
    const act = canMove(figure) && KEYS[key.toLowerCase()];
    if (act && type === 'keydown' && !repeat) act(figure);
    return Boolean(act);
  };

  let time = figure.sim?.time ?? 0;
  figure.addEventListener('ready', () => (time = figure.sim?.time ?? 0));
  figure.addEventListener('tick', () => {
    const { sim } = figure;
    if (!sim) return;
    const seconds = Math.min(sim.time - time, LONGEST_MOVE);
    time = sim.time;
    // In the past, what the hand did is being replayed.
    if (seconds <= 0 || timelineOf(sim)?.hasEditsAhead) return;
    for (const body of sim.bodies)
      if (isCarried(body) && !hand.isHolding(body)) carryOn(body, seconds);
  });

  const help = h('p', { id: 'bench-help', hidden: true });
  const readings = h('p', { id: 'bench-readings', class: 'spoken', role: 'status' });
  const holder = h('div');
  surface.after(holder, help, readings);
  surface.setAttribute('aria-describedby', 'description bench-readings bench-help help');
  let [words, handles] = [{}, plain(holder)];
  let [heard, timer] = ['', 0];
  function sync() {
    if (words !== wordsOf(figure)) {
      [words, handles] = [wordsOf(figure), instrumentHandles(figure, stage)];
      holder.replaceChildren(handles.node);
      help.lang = readings.lang = wordsOf(figure).language;
    }
    handles.sync();
    setText(help, canMove(figure) ? wordsOf(figure).BENCH.keys : '');
    const text = spokenOf(figure);
    if (text === heard) return;
    heard = text;
    clearTimeout(timer);
    timer = window.setTimeout(() => setText(readings, text), STEADY_MS);
  }
  // These come even once the scene has no more need of the kit, and its handles are to go.
  for (const type of ['ready', 'change']) figure.addEventListener(type, sync);
  return sync;
}

/** A figure is equipped once, however often its controls are made again. @type {WeakMap<Figure, () => void>} */
const equipped = new WeakMap();

/** @param {Figure} figure @returns {import('../../ui/index.js').Widget} */
export function kit(figure) {
  const sync = equipped.get(figure) ?? equip(figure);
  equipped.set(figure, sync);
  return plain(h('div'), sync);
}
