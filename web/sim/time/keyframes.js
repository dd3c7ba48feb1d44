// The snapshots that a timeline replays from, kept within a budget.
import { TICKS_PER_SECOND } from '../wasm/structs.js';
import { sizeOfSnapshot } from './snapshot.js';

/** @typedef {import('./timeline.js').Mark} Mark */
/**
 * `work` is the milliseconds that it takes to get there from the timeline's start.
 * @typedef {Mark & { snapshot: import('./snapshot.js').Snapshot, work: number }} Keyframe
 */

/** Keyframes are kept this close together for so many seconds back, and ever further apart before that. */
const RECENT = 120;

/** How many edits had been made by then. @param {Mark} mark */
export const countOf = ({ last }) => (last ? last.index + 1 : 0);

/** Whether a history passes through a moment. @param {import('./timeline.js').Edit[]} edits @param {Mark} mark */
export function passesThrough(edits, mark) {
  const count = countOf(mark);
  return edits[count - 1] === mark.last && mark.tick <= (edits[count]?.tick ?? Infinity);
}

/** @param {Mark} a @param {Mark} b */
export const byTime = (a, b) => a.tick - b.tick || countOf(a) - countOf(b);

/**
 * Those to keep. The first stays. Others go where that leaves the shortest replay, but those of another history go first.
 * @param {Keyframe[]} keyframes In order of time.
 * @param {import('./timeline.js').Edit[]} edits @param {number} now A tick. @param {number} budget In bytes.
 */
export function thinned(keyframes, edits, now, budget) {
  const kept = [...keyframes];
  let size = kept.reduce((sum, { snapshot }) => sum + sizeOfSnapshot(snapshot), 0);
  /** @param {Keyframe} keyframe @param {number} i */
  function worth(keyframe, i) {
    if (i === 0) return Infinity;
    if (!passesThrough(edits, keyframe)) return -1;
    const gap = i + 1 < kept.length ? kept[i + 1].work - kept[i - 1].work : Number.MAX_VALUE;
    const age = Math.abs(now - keyframe.tick) / (RECENT * TICKS_PER_SECOND);
    // An undo comes back to just before an edit, however long ago that was.
    const edited = kept[i + 1]?.last !== keyframe.last;
    return Math.abs(gap) / (age > 1 && !edited ? 10 * age : 1);
  }
  while (size > budget && kept.length > 1) {
    const worths = kept.map(worth);
    const [dropped] = kept.splice(worths.indexOf(Math.min(...worths)), 1);
    size -= sizeOfSnapshot(dropped.snapshot);
  }
  return kept;
}
