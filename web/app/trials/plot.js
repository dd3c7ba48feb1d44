// A trial's plot. Each point is a button, and the arrow keys go from one to the next.
import { button, each, h, heading, layOut, plain, setText, svg } from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {import('./curves.js').Point} Point */
/** @typedef {ReturnType<typeof layOut>['shapes'][number]} Shape */

const [WIDTH, HEIGHT, SQUARE_HEIGHT] = [316, 184, 260];
/** In CSS pixels, how near a pointer has to be to a point. */
const REACH = 24;

/** @param {Shape | string} shape @returns {SVGElement | string} */
const nodeOf = (shape) =>
  typeof shape === 'string' ? shape : svg(shape.tag, shape.props, ...shape.children.map(nodeOf));

/** @param {(point: Point) => void} play */
export function createTrialPlot(play) {
  const picture = svg('svg', { role: 'img' });
  const caption = h('p', { class: 'note caption' });
  /** By row, each with its place as shares of the picture. @type {Map<object, Point & { place: number[] }>} */
  let points = new Map();
  /** The row whose point is described, and has the tab stop. @type {object | undefined} */
  let current;

  /** @param {object | undefined} row */
  function attend(row) {
    current = row;
    buttons.sync();
    const text = row && points.get(row)?.text;
    setText(caption, text ?? (points.size > 0 ? words.TRIALS.choosePoint : ''));
  }

  const buttons = each(
    h('div', { role: 'group', 'aria-label': words.TRIALS.runs }),
    () => [...points.keys()],
    (row) => {
      const point = () => /** @type {Point & { place: number[] }} */ (points.get(row));
      const node = button('', () => (attend(row), play(point())), { onfocus: () => attend(row) });
      return plain(node, () => {
        const { place, layer, name, text, row: run } = point();
        const stop = current && points.has(current) ? current : points.keys().next().value;
        node.className = `point layer-${layer}`;
        node.classList.toggle('unsettled', !run.settled);
        node.classList.toggle('current', row === current);
        node.tabIndex = row === stop ? 0 : -1;
        node.setAttribute('aria-label', words.TRIALS.playPoint(name));
        node.setAttribute('aria-description', text);
        [node.style.left, node.style.top] = place.map((share) => `${100 * share}%`);
      });
    },
  );
  const nodes = () => /** @type {HTMLElement[]} */ ([...buttons.node.children]);

  /** Points may be closer together than a finger is wide. @param {MouseEvent} event */
  function nearest({ clientX, clientY }) {
    const { left, top, width, height } = picture.getBoundingClientRect();
    const distances = [...points.values()].map(({ place: [x, y] }) =>
      Math.hypot(left + x * width - clientX, top + y * height - clientY),
    );
    return distances.indexOf(Math.min(REACH, ...distances));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const here = nodes().findIndex((node) => node === event.target);
    const [back, on] = [here - 1, here + 1];
    const wanted = {
      ArrowLeft: back,
      ArrowUp: back,
      ArrowRight: on,
      ArrowDown: on,
      Home: 0,
      End: -1,
    }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    nodes()
      .at(wanted % points.size)
      ?.focus();
  }

  /** @param {MouseEvent} event */
  function onpointermove(event) {
    const row = [...points.keys()][nearest(event)];
    if (row && row !== current) attend(row);
  }

  const frame = h('div', { class: 'frame', onkeydown, onpointermove }, picture, buttons.node);
  /** @param {MouseEvent} event */
  function redirect(event) {
    // A click from the keyboard has no count.
    const node = event.detail > 0 && nodes()[nearest(event)];
    if (!node || node === event.target) return;
    event.stopPropagation();
    node.focus({ preventScroll: true });
    node.click();
  }
  frame.addEventListener('click', redirect, { capture: true });

  return {
    node: h('div', { class: 'plot' }, frame, caption),
    frame,

    /** @param {string} title @param {import('./curves.js').Curves} chart */
    draw(title, { x, y, square, curves, points: runs }) {
      const height = square ? SQUARE_HEIGHT : HEIGHT;
      const all = curves.flatMap((curve) => curve.points);
      // It lays out the axes alone. A logarithmic one needs two ends.
      const ends = x.logarithmic ? [[1.01 * all[0][0], 0]] : [];
      const { shapes, markerAt } = layOut(
        { title, x, y, square, series: [{ name: '', points: [...all, ...ends] }] },
        { width: WIDTH, height, colors: ['none'], marked: words.marked },
      );
      /** @param {number[]} point */
      function placeOf(point) {
        const { cx, cy } = markerAt(point)[1].props;
        return [Number(cx), Number(cy)];
      }
      const lines = curves.flatMap(({ layer, label, points: along }) => {
        const places = along.filter((point) => point.every(Number.isFinite)).map(placeOf);
        const line = svg('polyline', { class: `layer-${layer}`, points: places.join(' ') });
        const last = places.at(-1);
        return label && last
          ? [line, svg('text', { class: 'tag', x: last[0] + 7, y: last[1] + 11 }, label)]
          : line;
      });
      picture.setAttribute('viewBox', `0 0 ${WIDTH} ${height}`);
      picture.setAttribute('aria-label', words.PLOT.alt(title, heading(y), heading(x)));
      picture.replaceChildren(...shapes.map(nodeOf), ...lines);
      points = new Map(
        runs.map((run) => {
          const [across, down] = placeOf(run.at);
          return [run.row, { ...run, place: [across / WIDTH, down / height] }];
        }),
      );
      attend(current);
    },
  };
}
