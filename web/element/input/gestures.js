// Mouse and touch on the picture. Keys are passed on to keyboard.js.
import { rayAt } from '../../render/index.js';
import { add, dot, hold, isHung, jointsOn, rotate, specOf, subtract } from '../../sim/index.js';
import { moveWeight } from '../edits/ballast.js';
import { announce } from '../controls/binding.js';
import { onKey } from './keyboard.js';
import { pick, weightAt } from './pick.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../stage.js').Stage} Stage */

/** @param {Figure} figure @param {Stage} stage @param {HTMLElement} surface */
export function listenForGestures(figure, stage, surface) {
  /** Where each pointer that is down last was, in pixels. @type {Map<number, number[]>} */
  const pointers = new Map();
  /** @type {(NonNullable<ReturnType<typeof pick>> & { weight?: number }) | undefined} */
  let held;

  /** @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  /** @param {PointerEvent} event */
  function under(event) {
    const [{ frame }, { sim }] = [stage, figure];
    const at = placeOf(event);
    if (!frame || !sim) return undefined;
    return weightAt(sim, frame, at, surface.getBoundingClientRect()) ?? pick(sim, frame, at);
  }

  /** @param {boolean} engaged */
  const engage = (engaged) => surface.classList.toggle('engaged', engaged);

  /** @param {PointerEvent} event */
  function drag(event) {
    if (!held || !stage.frame || !figure.sim?.bodies.includes(held.body)) return;
    const { lens } = stage.frame;
    const ray = rayAt(lens, placeOf(event));
    const { body, point, distance } = held;
    const target = add(lens.eye, ray, distance / dot(ray, lens.forward));
    if (held.weight !== undefined) moveWeight(body, held.weight, target);
    else if (!figure.paused && !isHung(body))
      hold(body, specOf(body).fixed ? undefined : { point, target });
    // To set a body down elsewhere would tear its joints apart.
    else if (jointsOn(body).length === 0)
      body.set({ position: subtract(target, rotate(body.rotation, point)), velocity: [0, 0, 0] });
  }

  function letGo() {
    if (held && figure.sim?.bodies.includes(held.body)) {
      hold(held.body);
      announce(figure, 'body', held.body);
    }
    held = undefined;
    stage.holding = false;
  }

  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !stage.frame) return;
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    letGo();
    held = pointers.size === 1 ? under(event) : undefined;
    stage.weight = -1;
    if (!held) return;
    // The body is carried in the plane that faces the camera.
    held.distance *= dot(rayAt(stage.frame.lens, placeOf(event)), stage.frame.lens.forward);
    stage.holding = true;
    figure.selected = held.body;
    announce(figure, 'selected', held.body);
  });

  surface.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) {
      surface.classList.toggle('over-body', Boolean(under(event)));
      return;
    }
    const now = [event.clientX, event.clientY];
    const other = [...pointers.values()].find((place) => place !== last);
    pointers.set(event.pointerId, now);
    if (held) return drag(event);
    const apart = (/** @type {number[]} */ [x, y]) =>
      other ? Math.hypot(x - other[0], y - other[1]) + 1 : 1;
    if (other) stage.camera.zoom(apart(last) / apart(now));
    else stage.camera.turn(0.3 * (now[0] - last[0]), 0.2 * (now[1] - last[1]));
    announce(figure, 'camera', figure.view.camera);
    stage.redraw();
  });

  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    surface.addEventListener(type, (event) => {
      // A swipe that the browser took for scrolling ends in a cancel, and does not engage.
      if (pointers.delete(event.pointerId) && type === 'pointerup') {
        surface.focus({ preventScroll: true });
        engage(true);
      }
      letGo();
    });
  }
  surface.addEventListener('blur', () => engage(false));

  surface.addEventListener(
    'wheel',
    (event) => {
      const box = figure.getBoundingClientRect();
      const isThePage =
        window === window.top &&
        box.height > 0.9 * innerHeight &&
        document.documentElement.scrollHeight <= innerHeight;
      if (!surface.classList.contains('engaged') && !isThePage) return;
      event.preventDefault();
      stage.camera.zoom(
        Math.exp(event.deltaY * (event.deltaMode ? 0.03 : event.ctrlKey ? 0.008 : 0.001)),
      );
      announce(figure, 'camera', figure.view.camera);
      stage.redraw();
    },
    { passive: false },
  );

  surface.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') engage(false);
    if (event.ctrlKey || event.metaKey || event.altKey || !onKey(figure, stage, event)) return;
    event.preventDefault();
    stage.redraw();
  });
}
