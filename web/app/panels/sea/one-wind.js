// While a boat is sailed, one wind drives the sea and the sails, unless the user parts them.
import {
  announce,
  announcedIn,
  asideOf,
  blow,
  breezeFor,
  isSailing,
  measuresOf,
  seaIn,
  seaWindIn,
  settingsIn,
  spectralLike,
  turned,
  windIn,
} from '../../../element/index.js';
import { toggle } from '../../../ui/index.js';
import { words } from '../../words.js';
import { NEW_SEA, changeSea } from './edits.js';
import { isStill } from './tank.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */

/** The controls that change the sea. */
const SEA = ['sea', 'wind', 'height', 'period', 'wavelength', 'steepness', 'direction'];
/** The fetch, in metres, of a wind that gets up over flat water: that of a bay. */
const BAY = 3000;
/** A sea that more wind than this raises, in m/s, has been chosen for its weather, and is left as it is. */
const FRESH = 10;
/** JONSWAP's growth with fetch: H = 0.0016 U √(F / g). */
const GROWTH = 0.0016;
/** In m/s: winds that are closer than the first are the same, and the air follows a storm in steps of the second. */
const [SAME, GUST] = [0.01, 0.25];

/** @param {Figure} figure */
export const isJoined = (figure) =>
  isSailing(figure) && !asideOf(figure.sim).parted && !isStill(figure);

/** Gives the air the sea's wind. Waves that are given one by one have only a direction. @param {Figure} figure */
function followSea(figure) {
  if (!figure.sim) return;
  const [{ height, direction }, speed] = [measuresOf(figure, figure.sim), seaWindIn(figure)];
  if (height === 0) blow(figure, { speed: 0 });
  else blow(figure, speed > 0 ? { speed, direction } : { direction });
}

/** Turns the sea to the air's wind. If that has another speed, it raises the sea anew over the same fetch. @param {Figure} figure @param {boolean} anew @param {number} [over] Another fetch. */
function followAir(figure, anew, over) {
  if (!figure.sim) return;
  const [sea, now, was] = [seaIn(figure), measuresOf(figure, figure.sim), seaWindIn(figure)];
  const { speed, direction } = windIn(figure);
  const gravity = settingsIn(figure)?.gravity ?? 0;
  const fetch =
    over ?? sea.fetch ?? (was > 0 ? Math.ceil(gravity * (now.height / (GROWTH * was)) ** 2) : BAY);
  const raised = {
    ...spectralLike(sea, now.direction),
    windSpeed: Number(speed.toFixed(3)),
    fetch,
  };
  if (anew || now.height > 0)
    changeSea(figure, turned(anew ? raised : sea, direction - now.direction), NEW_SEA);
}

/** Whether one is following the other just now. */
let following = false;

/** @param {() => void} action */
function follow(action) {
  if (following) return;
  following = true;
  try {
    action();
  } finally {
    following = false;
  }
}

/** Sets a wind blowing in still air: that of a sea which is up, or else a breeze that suits the boat. @param {Figure} figure @returns {boolean} Whether it did. */
export function bringWind(figure) {
  const { sim, selected } = figure;
  if (!sim || !selected || windIn(figure).speed > 0) return false;
  follow(() => {
    const joined = isJoined(figure);
    if (joined && (seaIn(figure).storm || seaWindIn(figure) > FRESH)) return followSea(figure);
    blow(figure, breezeFor(sim, selected));
    if (joined) followAir(figure, true, BAY);
  });
  return true;
}

/** Keeps the two together from now on, and gives the switch that parts them. @param {Figure} figure */
export function oneWind(figure) {
  let speed = 0;
  figure.addEventListener('ready', () => ({ speed } = windIn(figure)));
  figure.addEventListener('change', (event) => {
    const [{ control }, before] = [announcedIn(event), speed];
    ({ speed } = windIn(figure));
    if (!isJoined(figure)) return;
    if (control === 'breeze') follow(() => followAir(figure, Math.abs(speed - before) > SAME));
    else if (SEA.includes(control)) follow(() => followSea(figure));
  });
  figure.addEventListener('tick', () => {
    if (figure.paused || !seaIn(figure).storm || !isJoined(figure)) return;
    const [now, wanted] = [windIn(figure).speed, seaWindIn(figure)];
    const wind = settingsIn(figure)?.air.wind;
    // The storm does this and not the user, so it is no step to undo.
    if (wind && now > 0 && Math.abs(wanted - now) > GUST && wanted > 0) {
      figure.sim?.set({ air: { wind: wind.map((part) => (part * wanted) / now) } });
      speed = wanted;
    }
  });
  return toggle(words.BOAT_CONTROLS.oneWind, {
    get: () => (isSailing(figure) && !isStill(figure) ? isJoined(figure) : undefined),
    set(joined) {
      asideOf(figure.sim).parted = !joined;
      if (joined) follow(() => followAir(figure, true));
      announce(figure, 'one-wind', joined);
    },
  });
}
