// Putting things into the playground's sea.
import {
  announce,
  asideOf,
  recipeOf,
  reframe,
  rescale,
  seaIn,
  settingsIn,
  weatherIn,
} from '../../element/index.js';
import {
  AXIS_NAMES,
  COMMON,
  LAUNCH,
  lengthText,
  plainMessage,
  titled,
} from '../../locale/index.js';
import { SAMPLES, sizeOf } from '../../sim/index.js';
import { changeSea } from '../panels/sea/edits.js';
import { loadOriented, suggestSize } from './file-guesses.js';
import { inFleet } from './fleet.js';
import { dropIn } from './placement.js';
import { reorient } from './reorient.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {ReturnType<typeof createLauncher>} Launcher */

const COMPANION = /\.(mtl|png|jpe?g|webp|gif|bmp|tga|tiff?|bin)$/i;
/** Finding clear water for more bodies than this takes too long, so the rest drop where they are. */
const MOST_GATHERED = 100;

/** @param {import('../../element/index.js').Figure} figure @param {import('../shell/notice.js').Notice} notice */
export function createLauncher(figure, notice) {
  /** @param {import('../../sim/index.js').BodySpec<any>} spec */
  function launch(spec) {
    const { sim, selected } = figure;
    if (!sim) return undefined;
    const others = sim.bodies;
    const near = selected?.position ?? [0, 0, 0];
    const body = sim.addBody(spec);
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

  /** Calms a sea in which a body would be lost, and offers it back. @param {Body} body */
  function shelter(body) {
    const { sim } = figure;
    const size = sizeOf(body);
    const { height } = weatherIn(figure);
    const sea = settingsIn(figure)?.sea;
    if (!sim || height < 2 * size) return;
    /** @param {typeof sea} next */
    const change = (next) => figure.sim === sim && changeSea(figure, next, 0);
    const text = LAUNCH.calmed(
      lengthText(size, figure.view.units),
      lengthText(height, figure.view.units),
    );
    change({ model: 'calm' });
    withdrawCalm = notice.tell(text, { label: COMMON.undo, run: () => change(sea) });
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
      return notice.warn(plainMessage(error));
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
    const bar = notice.progress(LAUNCH.reading(name), () => stopper.abort());
    try {
      if (!figure.sim) await figure.ready;
      if (figure.sim) await work(figure.sim, { onProgress: bar.set, signal: stopper.signal });
      return '';
    } catch (error) {
      const message = stopper.signal.aborted ? '' : LAUNCH.failed(name, plainMessage(error));
      if (message) notice.warn(message);
      return message;
    } finally {
      bar.end();
    }
  }

  return {
    attend,
    resize,
    shelter,

    /** @param {string} name */
    sample: (name) =>
      attempt(name, async (sim) => {
        if (name === 'block')
          return void launch({ mesh: { box: [2, 1, 1.5] }, name: LAUNCH.block, material: 'pine' });
        const mesh = await sim.loadMesh({ sample: name });
        launch({
          mesh,
          name: titled(name),
          ...SAMPLES[/** @type {keyof typeof SAMPLES} */ (name)],
        });
      }),

    /** @param {File[]} files */
    async files(files) {
      const meshes = files.filter(({ name }) => !COMPANION.test(name));
      const others = files.filter(({ name }) => COMPANION.test(name));
      const failures = [];
      // With no mesh among them, the first is read as one, to tell the user what it is.
      for (const file of meshes.length > 0 ? meshes : others.slice(0, 1)) {
        const failure = await attempt(file.name, async (sim, watch) => {
          const options = {
            ...watch,
            files: Object.fromEntries(others.map((other) => [other.name, other])),
          };
          const { mesh, up, forward } = await loadOriented(sim, file, options);
          const { scale, reason, remark } = suggestSize(mesh, figure.view.units);
          const body = launch({ mesh, scale });
          const repaired = mesh.repairs.some(({ kind }) => kind === 'estimated');
          const arrived = LAUNCH.arrived(file.name, reason, up.toUpperCase(), AXIS_NAMES[forward]);
          const text = [arrived, remark, repaired && LAUNCH.repaired].filter(Boolean).join(' ');
          // An STL states no units, and is most often in millimetres.
          if (scale === 1 && !/\.stl$/i.test(file.name))
            return void notice.tell(`${text} ${LAUNCH.changeable}`);
          asideOf(body).question = text;
          announce(figure, 'body', body);
        });
        if (failure) failures.push(failure);
      }
      if (failures.length > 0) notice.warn(failures.join('\n'));
    },

    /** Reads a body's file again with other options. @param {Body} body @param {import('../../sim/index.js').MeshOptions} changes */
    reload: (body, changes) =>
      attempt(body.name, async (sim, watch) => {
        const { data, files, name, units, up, forward, length, triangles, ...source } =
          recipeOf(body);
        const options = {
          files,
          name,
          units,
          up,
          forward,
          length,
          triangles,
          ...changes,
          ...watch,
        };
        const mesh = await sim.loadMesh(data ?? source, options);
        if (!sim.bodies.includes(body)) return;
        reorient(body, mesh, { up, forward }, options);
        if (changes.up || changes.forward) dropIn(figure, body, [], body.position);
        announce(figure, 'body', body);
      }),

    /** Drops every body but the fleet's in again, and keeps all the settings. */
    again() {
      const bodies = figure.sim?.bodies ?? [];
      const own = bodies.filter((body) => !inFleet(body));
      own.forEach((body, i) =>
        i < MOST_GATHERED
          ? dropIn(figure, body, own.slice(0, i), own[0].position)
          : dropIn(figure, body, [], body.position),
      );
      const tank = settingsIn(figure)?.water.tank;
      if (tank) figure.sim?.set({ water: { tank: { ...tank, spilled: 0 } } });
      const aside = asideOf(figure.sim);
      aside.resets = (aside.resets ?? 0) + 1;
      if (own.length === bodies.length) reframe(figure, {});
    },
  };
}
