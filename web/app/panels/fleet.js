// The Fleet section: how many boats there are, and what they cost.
import {
  announce,
  announcedIn,
  asideOf,
  eyeOf,
  hasOverlay,
  reframe,
  setOverlay,
  showOverlay,
  tierCountsIn,
  timingsOf,
} from '../../element/index.js';
import {
  h,
  plain,
  plainMessage,
  quantity,
  section,
  setText,
  slider,
  toggle,
} from '../../ui/index.js';
import { inFleet, setFleet } from '../bodies/fleet.js';
import { words } from '../words.js';

/** @typedef {import('../../element/index.js').Figure} Figure */

const MOST_BOATS = 5000;
/** From here all three tiers are in the picture. */
const OVERLOOK = { distance: 90, elevation: 17 };
/** The frames that a timing is the mean of, at least. */
const FRAMES = 5;

/** @param {Figure} figure */
function timings(figure) {
  const [counts, times] = [h('p', { class: 'note' }), h('p', { class: 'note' })];
  let last = timingsOf(figure);
  return plain(h('div', {}, counts, times), () => {
    const spent = timingsOf(figure);
    const tiers = tierCountsIn(figure);
    const [full, pontoon, anchored] = [tiers.full, tiers.pontoon, tiers.anchored].map(
      words.countText,
    );
    setText(counts, words.FLEET.counts(full, pontoon, anchored));
    if (figure.paused) {
      last = spent;
      return setText(times, words.FLEET.paused);
    }
    const [ticks, frames] = [spent.ticks - last.ticks, spent.frames - last.frames];
    if (ticks === 0 || frames < FRAMES) return;
    const tick = words.rounded((spent.ticking - last.ticking) / ticks, 2);
    const frame = words.rounded((spent.drawing - last.drawing) / frames, 2);
    setText(times, words.FLEET.times(tick, frame));
    last = spent;
  });
}

/** The one place where the camera affects the physics, and only while it is on. @param {Figure} figure */
function focusSwitch(figure) {
  let tied = false;
  function follow() {
    const focus = eyeOf(figure);
    if (tied && focus) figure.sim?.set({ focus });
  }
  figure.addEventListener('tick', follow);
  // Another scene runs as it was written.
  figure.addEventListener('ready', () => (tied = false));
  return toggle(words.FLEET.follow, {
    get: () => tied,
    set(on) {
      tied = on;
      follow();
      announce(figure, 'focus', on);
    },
  });
}

/** Stands back, and colours the boats by tier. @param {Figure} figure */
function overlook(figure) {
  const { camera } = figure.view;
  asideOf(figure.sim).beforeFleet = { camera, tiers: hasOverlay(figure, 'tiers') };
  showOverlay(figure, 'tiers');
  reframe(figure, { azimuth: camera?.azimuth, ...OVERLOOK });
}

/** @param {Figure} figure */
function lookAsBefore(figure) {
  const { camera = {}, tiers = false } = asideOf(figure.sim).beforeFleet ?? {};
  if (!tiers) setOverlay(figure, 'tiers', false);
  reframe(figure, { ...camera, azimuth: figure.view.camera?.azimuth });
}

/** @param {Figure} figure @param {import('../shell/notice.js').Notice} notice */
export function fleetPanel(figure, notice) {
  const size = () => figure.sim?.bodies.filter(inFleet).length;
  /** @param {number} count */
  async function resize(count) {
    const before = size();
    const made = await setFleet(figure, count);
    if (made < count)
      notice.warn(words.FLEET.shallow(words.countText(count - made), words.countText(count)));
    if (made > 0 && before === 0) overlook(figure);
    if (made === 0 && before) lookAsBefore(figure);
    announce(figure, 'fleet', made);
  }
  /** One change at a time, since the first waits for its mesh. */
  let turn = Promise.resolve();
  /** @param {() => number} count */
  function inTurn(count) {
    turn = turn
      .then(() => resize(count()))
      .catch((error) => notice.warn(words.FLEET.failed(plainMessage(error, words))));
  }
  figure.addEventListener('change', (event) => {
    const { control, value } = announcedIn(event);
    if (control === 'depth' && Array.isArray(value) && size()) inTurn(() => size() ?? 0);
  });

  return section(words.FLEET.title, [
    slider(
      { ...quantity(words.FLEET.boats, '', 0, MOST_BOATS, [0, MOST_BOATS]), whole: true },
      { get: size, set: (count) => inTurn(() => count), lazy: true, step: 50 },
    ),
    toggle(words.FLEET.color, {
      get: () => hasOverlay(figure, 'tiers'),
      set: (on) => setOverlay(figure, 'tiers', on),
    }),
    focusSwitch(figure),
    timings(figure),
  ]);
}
