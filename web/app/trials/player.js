// Plays a trial's run in the sea, with a copy of the body. The rest of the scene waits until the run is ended.
import {
  announce,
  announcedIn,
  asideOf,
  reframe,
  settingsIn,
  specOf,
} from '../../element/index.js';
import { clamp, copy, radiusOf } from '../../sim/index.js';
import { inFleet } from '../bodies/fleet.js';
import { words } from '../words.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {import('../../sim/index.js').Sim} Sim */
/** @typedef {ReturnType<typeof createPlayer>} Player */

/** A run begins this many of its body's sizes to starboard of all else. */
const SEA_ROOM = 12;
/** The most seconds that a pilot makes up for, after a pause or a jump in time. */
const LONGEST_FRAME = 0.25;

/** @param {import('../../sim/index.js').Body} body */
const loadingOf = ({ mass, centerOfMass, scale }) => [mass, ...centerOfMass, scale].join();

/** @param {Figure} figure @param {() => Promise<import('./results.js').Trials>} load */
export function createPlayer(figure, load) {
  /** @type {import('./results.js').Trials | undefined} */
  let loaded;
  let asked = false;

  /** The body that stands in for the one that was tried. */
  const standIn = () =>
    figure.selected && asideOf(figure.selected).run ? figure.selected : undefined;
  const isPlaying = () => Boolean(asideOf(figure.sim).beforeRun);
  /** The selected body, or the one that was selected when the run began. */
  const original = () =>
    standIn() ? figure.sim?.bodies.find((body) => asideOf(body).understudied) : figure.selected;

  /** The body to try. A copy that the reader has loaded anew is meant for itself. */
  function subject() {
    const body = standIn();
    return body && asideOf(body).run.loading !== loadingOf(body) ? body : original();
  }

  /** Holds the scene's bodies where they are, and sets its weather aside. @param {Sim} sim */
  function park(sim) {
    const { gravity, sea, water, air } = settingsIn(figure) ?? {};
    asideOf(sim).beforeRun = copy({
      gravity,
      sea,
      water: { tank: null, current: null, shift: [0, 0], ...water },
      air: { wind: air?.wind },
    });
    asideOf(figure.selected).understudied = true;
    for (const body of sim.bodies.filter((each) => !inFleet(each) && !specOf(each).fixed)) {
      body.set({ fixed: true });
      asideOf(body).parked = true;
    }
  }

  /** @param {Sim} sim */
  function removeStandIns(sim) {
    for (const body of sim.bodies) if (asideOf(body).run) body.remove();
  }

  function lookAtSelected() {
    const { azimuth, elevation } = figure.view.camera ?? {};
    reframe(figure, { azimuth, elevation });
  }

  function end() {
    const [{ sim }, back] = [figure, original()];
    if (!sim || !isPlaying()) return;
    const { beforeRun } = asideOf(sim);
    delete asideOf(sim).beforeRun;
    removeStandIns(sim);
    for (const body of sim.bodies) {
      if (asideOf(body).parked) body.set({ fixed: false });
      delete asideOf(body).parked;
      delete asideOf(body).understudied;
    }
    sim.set(beforeRun);
    figure.selected = back;
    lookAtSelected();
    announce(figure, 'trial', null);
  }

  /** @param {import('./results.js').Trials} trials @param {import('./results.js').Result} result @param {object} row */
  function play(trials, { name, options, model, mesh, title }, row) {
    const { sim } = figure;
    if (!sim) return;
    loaded = trials;
    if (!isPlaying()) park(sim);
    removeStandIns(sim);
    const edge = sim.bodies.reduce(
      (most, body) => Math.max(most, body.position[2] + radiusOf(body)),
      0,
    );
    const { body, pilot } = trials.stageRun(
      sim,
      {
        name: /** @type {Exclude<typeof name, 'criteria'>} */ (name),
        model,
        options,
        row,
      },
      {
        mesh,
        name: words.TRIALS.standIn(title.slice(0, 200)),
        place: [0, edge + SEA_ROOM * model.size],
      },
    );
    Object.assign(asideOf(body), { start: null, run: { pilot, loading: loadingOf(body) } });
    figure.selected = body;
    figure.paused = false;
    lookAtSelected();
    announce(figure, 'trial', name);
  }

  figure.addEventListener('change', (event) => {
    // Whoever turns to another body wants it free.
    if (['body', 'selected'].includes(announcedIn(event).control) && !standIn()) end();
  });
  let last = 0;
  figure.addEventListener('tick', () => {
    const [body, time] = [standIn(), figure.sim?.time ?? 0];
    const [pilot, seconds] = [
      body && asideOf(body).run.pilot,
      clamp(time - last, 0, LONGEST_FRAME),
    ];
    last = time;
    if (!body || !pilot || figure.paused || seconds === 0) return;
    loaded?.pilotRun(body, pilot, seconds);
    if (loaded || asked) return;
    // The page was opened again in the middle of a run, which goes unminded if the trials cannot be fetched.
    asked = true;
    load().then(
      (trials) => (loaded = trials),
      () => {},
    );
  });
  return { play, end, isPlaying, subject };
}
