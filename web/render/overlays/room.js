// Finding room in the picture for a mark, among the things that lie over it.

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box In CSS pixels. */

const GAP = 4;

/**
 * How far a box has to move down (1) or up (-1) to be clear of some others.
 * @param {Box} box @param {Box[]} others @param {1 | -1} way
 */
export function shiftClear(box, others, way) {
  const beside = others.filter(({ left, right }) => left < box.right && right > box.left);
  let shift = 0;
  for (const { top, bottom } of beside.sort((a, b) => way * (a.top - b.top))) {
    if (top < box.bottom + shift && bottom > box.top + shift)
      shift = way > 0 ? bottom + GAP - box.top : top - GAP - box.bottom;
  }
  return shift;
}
