// What the bench's buttons and keys do with the selected body.
import { isPinned } from '../edits/refloat.js';
import { announce } from '../controls/binding.js';
import { asideOf } from '../set-aside.js';
import { isOver, platesOf } from './balances.js';
import { finish, isCarried, isOnScale, send } from './carry.js';
import { refit } from './refit.js';
import { benchOf, boxOf, clearSpot, othersThan, reachOf } from './room.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('./room.js').Bench} Bench */

/** Where it is, or where the hand is taking it. @param {Body} body */
function goalOf(body) {
  const { bound } = asideOf(body);
  return bound && isCarried(body) ? [bound[0], body.position[1], bound[1]] : body.position;
}

/** @param {Figure} figure */
export function isInTank({ sim, selected }) {
  const bench = sim && benchOf(sim);
  return Boolean(bench && selected && goalOf(selected)[0] >= bench.edge);
}

/** Whether there is a table, and a body to move to it or from it. @param {Figure} figure */
export const canMove = ({ sim, selected }) =>
  Boolean(sim && selected && benchOf(sim)?.table && !isPinned(selected));

/** A clear spot in the water or on the table, off the scales if it can be. @param {Figure} figure @param {Body} body @param {boolean} wet */
export function spotFor({ sim, view }, body, wet) {
  const bench = sim && benchOf(sim);
  if (!bench) return undefined;
  const [from, to] = wet ? [bench.edge, bench.end] : [bench.start, bench.edge];
  const taken = othersThan(body).map((other) => boxOf(other, goalOf(other)));
  const first = wet ? from : (asideOf(body).start?.position[0] ?? from);
  return (
    clearSpot(bench, body, first, from, to, [...taken, ...platesOf(sim, view)]) ??
    clearSpot(bench, body, first, from, to, taken)
  );
}

/** @param {Figure} figure @param {Body} body @param {number[]} spot */
function sendOff(figure, body, spot) {
  if (isOnScale(body)) body.set({ lock: [] });
  send(body, spot);
  if (figure.paused) finish(body);
}

/** With no clear spot, it goes on top of whatever is in the middle. @param {Figure} figure @param {Body} body @param {boolean} wet */
function moveTo(figure, body, wet) {
  const { start, edge } = /** @type {Bench} */ (figure.sim && benchOf(figure.sim));
  sendOff(figure, body, spotFor(figure, body, wet) ?? [wet ? 0 : (start + edge) / 2, 0]);
}

/** There is one hand. Two bodies that it carried together could meet, and press each other under. @param {Body} body */
const finishOthers = (body) => othersThan(body).filter(isCarried).forEach(finish);

/** Puts it in, or takes it out. @param {Figure} figure */
export function putOrTake(figure) {
  const { selected } = figure;
  if (!selected || !canMove(figure)) return;
  finishOthers(selected);
  moveTo(figure, selected, !isInTank(figure));
  announce(figure, 'body', selected);
}

/** The scale of the place where it is. @param {Figure} figure */
export const plateFor = (figure) =>
  figure.sim &&
  platesOf(figure.sim, figure.view).find(({ name }) => (name === 'floor') === isInTank(figure));

/** Puts it on that scale by itself. @param {Figure} figure */
export function weigh(figure) {
  const [{ selected }, plate] = [figure, plateFor(figure)];
  if (!selected || !plate || isPinned(selected)) return;
  finishOthers(selected);
  const { low, high } = reachOf(selected);
  const inWay = othersThan(selected).filter(
    (other) => !isPinned(other) && isOver(plate, { position: goalOf(other) }),
  );
  const spot = [plate.middle - (low[0] + high[0]) / 2, 0];
  for (const other of inWay) {
    moveTo(figure, other, plate.name === 'floor');
    finishOthers(selected);
  }
  sendOff(figure, selected, spot);
  announce(figure, 'body', selected);
}

/** @param {Figure} figure */
export function refill(figure) {
  if (!figure.sim) return;
  refit(figure.sim);
  announce(figure, 'tank', figure.sim.toJSON().water.tank);
}
