// Putting things into the playground's sea.
import {
  announce,
  asideOf,
  drop,
  isPinned,
  reframe,
  rescale,
  seaIn,
  settingsIn,
  weatherIn,
} from '../../element/index.js';
import { SAMPLES, sizeOf } from '../../sim/index.js';
import { plainMessage } from '../../ui/index.js';
import { changeSea } from '../panels/sea/edits.js';
import { words } from '../words.js';
import { reread } from './file-guesses.js';
import { inFleet } from './fleet.js';
import { assemblyOf } from './joining.js';
import { dropIn, makeRoomFor } from './placement.js';
import { reorient } from './reorient.js';
import { noteStarts, putBack, refill, refillTank, restoreLines, startFor } from './starts.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {ReturnType<typeof createLauncher>} Launcher */

/** Finding clear water for more bodies than this takes too long, so the rest drop where they are. */
const MOST_GATHERED = 100;

/** A name, with a number if another body has it. @param {string} name @param {Body[]} others */
function distinct(name, others) {
  const taken = new Set(others.map((other) => other.name));
  let free = name;
  // A name has a longest length.
  for (let n = 2; taken.has(free); n++)
    free = `${name.slice(0, 280) || words.BODY_PANEL.unnamed} ${n}`;
  return free;
}

/** @param {import('../../element/index.js').Figure} figure @param {import('../shell/notice.js').Notice} notice */
export function createLauncher(figure, notice) {
  noteStarts(figure);

  /** @param {import('../../sim/index.js').BodySpec<any>} spec */
  function launch(spec) {
    const { sim, selected } = figure;
    if (!sim) return undefined;
    const others = sim.bodies;
    const near = selected?.position ?? [0, 0, 0];
    const body = sim.addBody(makeRoomFor(figure, spec));
    const name = distinct(body.name, others);
    if (name !== body.name) body.set({ name });
    // It is the reader's own, and stays so when the scene is next opened from this browser.
    asideOf(body).start = null;
    dropIn(figure, body, others, near);
    attend(body);
    return body;
  }

  /** Selects a body, and brings it into view. @param {Body} body */
  function attend(body, control = 'body') {
    figure.selected = body;
    const { azimuth, elevation } = figure.view.camera ?? {};
    reframe(figure, { azimuth, elevation });
    announce(figure, control, body);
  }

  /** Calms a sea in which a body would be lost, offers it back, and returns whether it did. @param {Body} body @param {string} [preface] */
  function shelter(body, preface = '') {
    const { sim } = figure;
    const size = sizeOf(body);
    const { height } = weatherIn(figure);
    const sea = settingsIn(figure)?.sea;
    if (!sim || height < 2 * size) return false;
    /** @param {typeof sea} next */
    const change = (next) => figure.sim === sim && changeSea(figure, next, 0);
    const text = words.LAUNCH.calmed(
      words.lengthText(size, figure.view.units),
      words.lengthText(height, figure.view.units),
    );
    change({ model: 'calm' });
    withdrawCalm = notice.tell(preface + text, {
      label: words.VERDICT.wavesBack,
      run: () => change(sea),
    });
    return true;
  }
  /** @type {(() => unknown) | undefined} */
  let withdrawCalm;
  figure.addEventListener('change', () => seaIn(figure).model !== 'calm' && withdrawCalm?.());

  /** @param {Body} body @param {number} scale */
  function resize(body, scale) {
    const bodies = figure.sim?.bodies ?? [];
    if (!bodies.includes(body)) return;
    try {
      rescale(body, scale);
    } catch (error) {
      return notice.warn(plainMessage(error, words));
    }
    delete asideOf(body).question;
    shelter(body);
    dropIn(
      figure,
      body,
      bodies.filter((other) => other !== body),
      body.position,
    );
    attend(body);
  }

  /**
   * Reads a mesh. A failure is shown, and leaves the scene as it was.
   * @param {string} name
   * @param {(sim: import('../../sim/index.js').Sim, watch: import('../../sim/index.js').LoadOptions) => Promise<void>} work
   */
  async function attempt(name, work) {
    const stopper = new AbortController();
    const bar = notice.progress(words.LAUNCH.reading(name), () => stopper.abort());
    try {
      if (!figure.sim) await figure.ready;
      if (figure.sim) await work(figure.sim, { onProgress: bar.set, signal: stopper.signal });
      return '';
    } catch (error) {
      const message = stopper.signal.aborted
        ? ''
        : words.LAUNCH.failed(name, plainMessage(error, words));
      if (message) notice.warn(message);
      return message;
    } finally {
      bar.end();
    }
  }

  return {
    attempt,
    launch,
    attend,
    resize,
    shelter,

    /** @param {string} name */
    sample: (name) =>
      attempt(name, async (sim) => {
        if (name === 'block')
          return void launch({
            mesh: { box: [2, 1, 1.5] },
            name: words.LAUNCH.block,
            material: 'pine',
          });
        const mesh = await sim.loadMesh({ sample: name });
        launch({
          mesh,
          name: words.SAMPLE_NAMES[name],
          ...SAMPLES[/** @type {keyof typeof SAMPLES} */ (name)],
        });
      }),

    /** Reads a body's file again with other options. @param {Body} body @param {import('../../sim/index.js').MeshOptions} changes */
    reload: (body, changes) =>
      attempt(body.name, async (sim, watch) => {
        const mesh = await reread(sim, body.mesh, { ...changes, ...watch });
        if (!sim.bodies.includes(body)) return;
        reorient(body, mesh);
        if (changes.up || changes.forward) dropIn(figure, body, [], body.position);
        announce(figure, 'body', body);
      }),

    /** Puts the scene's bodies back as it had them, drops the reader's in again, and keeps all the settings. */
    again() {
      const bodies = figure.sim?.bodies ?? [];
      const own = bodies.filter((body) => !inFleet(body));
      own.forEach(drop);
      /** Those that joints hold together go back as one, or else stay as they are. @type {Set<Body>} */
      const placed = new Set();
      let asOpened = false;
      for (const body of own) {
        if (placed.has(body)) continue;
        const assembly = assemblyOf(body);
        const back = putBack(figure, assembly);
        asOpened ||= back;
        if (back || isPinned(body)) for (const each of assembly) placed.add(each);
      }
      own
        .filter((body) => !placed.has(body))
        .forEach((body, i) => {
          const near = startFor(body)?.position ?? own[0].position;
          if (i < MOST_GATHERED) dropIn(figure, body, [...placed], near);
          else dropIn(figure, body, [], body.position);
          placed.add(body);
        });
      own.forEach(refill);
      restoreLines(figure);
      refillTank(figure);
      const aside = asideOf(figure.sim);
      aside.resets = (aside.resets ?? 0) + 1;
      if (own.length === bodies.length) reframe(figure, (asOpened && aside.start?.camera) || {});
    },
  };
}
