// Dragging a body in a tank. The picture's own gestures get only the pointers that this leaves.
import { projected, rayAt } from '../../render/index.js';
import { add, bodySetOf, dot, jointsOn, specOf, subtract } from '../../sim/index.js';
import { announce } from '../controls/binding.js';
import { pick, weightAt } from '../input/pick.js';
import { carryTo, finish, hangAt, isCarried, isOnScale, take } from './carry.js';
import { isFree } from './level.js';
import { benchOf } from './room.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../stage.js').Stage} Stage */
/** @typedef {import('../../sim/index.js').Body} Body */

/** In CSS pixels: how near to a body's middle a finger takes it, and how far a press moves before it is a drag. */
const [FINGER, SLOP] = [26, 4];

/**
 * Where a pointer is in the upright plane through a point. That plane lies along X, as a bench does, unless it would be seen edge on.
 * @param {Stage} stage @param {{ clientX: number, clientY: number }} pointer @param {number[]} through
 */
export function pointerIn({ canvas, frame }, { clientX, clientY }, through) {
  if (!frame) return through;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const { eye, forward } = frame.lens;
  const ray = rayAt(frame.lens, [(clientX - left) / width, (clientY - top) / height]);
  const normal = Math.abs(forward[2]) > 0.4 ? [0, 0, 1] : forward;
  const distance = dot(subtract(through, eye), normal) / dot(ray, normal);
  return distance > 0 && distance < frame.lens.far ? add(eye, ray, distance) : through;
}

/** @param {Figure} figure @param {Stage} stage @param {HTMLElement} surface */
export function listenForHand(figure, stage, surface) {
  /** `afloat` is the height under which the body has been found not to go. @type {{ body: Body, id: number, from: number[], grip: number[], offset: number[], dragged: boolean, afloat?: number } | undefined} */
  let held;

  /** A tank that cannot spill is for throwing things into, while it runs. @param {Body} body */
  function takes(body) {
    const bench = figure.sim && benchOf(figure.sim);
    if (!bench || jointsOn(body).length > 0) return false;
    if (specOf(body).fixed) return figure.paused;
    return figure.paused || isOnScale(body) || isCarried(body) || (bench.spills && isFree(body));
  }

  /** @param {{ clientX: number, clientY: number }} pointer @param {boolean} finger */
  function bodyAt({ clientX, clientY }, finger) {
    const [{ frame }, { sim }] = [stage, figure];
    if (!frame || !sim) return undefined;
    const picture = surface.getBoundingClientRect();
    const at = [(clientX - picture.left) / picture.width, (clientY - picture.top) / picture.height];
    if (!benchOf(sim) || weightAt(sim, frame, at, picture)) return undefined;
    /** @param {Body} body */
    function apart({ position }) {
      const [x, y] = (frame && projected(frame.lens, position)) ?? [Infinity, 0];
      return Math.hypot((x - at[0]) * picture.width, (y - at[1]) * picture.height);
    }
    const near = finger ? sim.bodies.filter((body) => apart(body) < FINGER) : [];
    const body = pick(sim, frame, at)?.body ?? near.sort((a, b) => apart(a) - apart(b))[0];
    return body && takes(body) ? body : undefined;
  }

  const isThere = () => held && figure.sim && bodySetOf(figure.sim).has(held.body);

  /** @param {PointerEvent} event */
  function press(event) {
    if (held) return event.stopImmediatePropagation();
    const body =
      event.button === 0 && event.isPrimary && bodyAt(event, event.pointerType === 'touch');
    if (!body) return;
    event.stopImmediatePropagation();
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    const grip = body.position;
    const [from, offset] = [
      [event.clientX, event.clientY],
      subtract(grip, pointerIn(stage, event, grip)),
    ];
    held = { body, id: event.pointerId, from, grip, offset, dragged: false };
    stage.holding = true;
    figure.selected = body;
    announce(figure, 'selected', body);
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    if (held?.id !== event.pointerId) return;
    event.stopImmediatePropagation();
    const { body, from, grip, offset } = held;
    held.dragged ||= Math.hypot(event.clientX - from[0], event.clientY - from[1]) > SLOP;
    const bench = figure.sim && benchOf(figure.sim);
    if (!held.dragged || !bench || !isThere()) return;
    const [x, y, z] = add(pointerIn(stage, event, grip), offset);
    if (isOnScale(body) || specOf(body).fixed || !bench.spills) return hangAt(body, [x, y, z]);
    take(body);
    const least = x >= bench.edge || !bench.table ? held.afloat : undefined;
    held.afloat = carryTo(body, [x, Math.max(y, least ?? y), z]) ?? least;
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (held?.id !== event.pointerId) return;
    const [{ body, dragged }, there] = [held, isThere()];
    held = undefined;
    stage.holding = false;
    surface.focus({ preventScroll: true });
    if (!dragged || !there) return;
    if (figure.paused && isCarried(body)) finish(body);
    announce(figure, 'body', body);
  }

  const first = { capture: true };
  surface.addEventListener('pointerdown', press, first);
  surface.addEventListener('pointermove', drag, first);
  surface.addEventListener('pointerup', release, first);
  surface.addEventListener('pointercancel', release, first);
  // A finger that lifts a body is not scrolling the page.
  surface.addEventListener(
    'touchstart',
    (event) => held && event.cancelable && event.preventDefault(),
    {
      passive: false,
    },
  );
  return { isHolding: (/** @type {Body} */ body) => held?.body === body && held.dragged };
}
