// A grid on which the reader draws an outline, by pointer or by keyboard.
import { ENGLISH } from '../../../locale/index.js';
import { find, plainMessage, svg } from '../../../ui/index.js';

/** In squares of the grid, from its middle. */
const REACH = [12, 9];
const SQUARES_PER_METRE = 10;
/** A drag adds a corner each time it has gone this many squares. */
const STRIDE = 2;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {(outline: [number, number][]) => Promise<void>} float Takes the corners in metres, Y up. */
export function drawingPad(float) {
  /** @type {SVGSVGElement} */
  const pad = find('#pad');
  const status = find('#pad-status');
  /** @type {number[][]} */
  const corners = [];
  let cursor = [0, 0];

  function draw() {
    find('#pad polygon').setAttribute('points', corners.join(' '));
    find('#pad g').replaceChildren(...corners.map(([cx, cy]) => svg('circle', { cx, cy, r: 0.2 })));
    find('#pad > circle').setAttribute('transform', `translate(${cursor})`);
    status.textContent = `Corners: ${corners.length}. Ring at ${cursor[0]}, ${-cursor[1]}.`;
  }
  /** @param {number[]} point */
  const moveTo = (point) =>
    (cursor = point.map((at, i) => Math.max(-REACH[i], Math.min(REACH[i], Math.round(at)))));
  /** @param {number} gap The least distance from the last corner. */
  function add(gap) {
    const [x, y] = corners.at(-1) ?? [Infinity, 0];
    const taken = corners.some((corner) => `${corner}` === `${cursor}`);
    if (!taken && Math.hypot(cursor[0] - x, cursor[1] - y) >= gap) corners.push(cursor);
  }
  /** @param {PointerEvent} event */
  function point({ type, buttons, clientX, clientY }) {
    if (buttons !== 1) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pad.getScreenCTM()?.inverse());
    moveTo([x, y]);
    add(type === 'pointerdown' ? 1 : STRIDE);
    draw();
  }
  pad.addEventListener('pointerdown', point);
  pad.addEventListener('pointermove', point);
  pad.addEventListener('keydown', (event) => {
    const { key } = event;
    if (key in ARROWS) moveTo(cursor.map((at, i) => at + ARROWS[key][i]));
    else if (key === 'Enter' || key === ' ') add(1);
    else if (key === 'Backspace') corners.pop();
    else return;
    event.preventDefault();
    draw();
  });
  find('#undo').onclick = () => {
    corners.pop();
    draw();
  };
  find('#clear').onclick = () => {
    corners.length = 0;
    draw();
  };
  find('#float').onclick = async () => {
    if (corners.length < 3) return void (status.textContent = 'Draw at least three corners first.');
    try {
      await float(corners.map(([x, y]) => [x / SQUARES_PER_METRE, -y / SQUARES_PER_METRE]));
      status.textContent = 'Launched.';
    } catch (error) {
      status.textContent = `That shape cannot float: ${plainMessage(error, ENGLISH)}`;
    }
  };
}
