// Floats the files and folders that people bring to the playground.
import { announce, asideOf, originOf } from '../../element/index.js';
import { words } from '../words.js';
import { axesText, loadOriented, suggestSize } from './file-guesses.js';
import { COMPANION, companionsIn, zipOf } from './folder.js';

/** A narrow menu cuts off the end of a path. @param {string} path */
const nameFirst = (path) => path.replace(/^(.*)\/([^/]+)$/, '$2 ($1)');

/** @param {import('../../element/index.js').Figure} figure @param {import('./launcher.js').Launcher} launcher @param {import('../shell/notice.js').Notice} notice */
export function createArrivals(figure, { attempt, launch, resize, shelter }, notice) {
  /** Floats a file, and says how it was read. @param {import('../../sim/index.js').Sim} sim @param {File} file @param {import('../../sim/index.js').LoadOptions} options */
  async function float(sim, file, options) {
    const { mesh, format } = await loadOriented(sim, file, options);
    const { scale, reason, remark } = suggestSize(mesh, figure.view.units);
    const body = launch({ mesh, scale, kind: 'auto' });
    const repaired = mesh.repairs.some(({ kind }) => kind === 'estimated');
    const unread = mesh.repairs
      .filter(({ kind }) => kind === 'unread' || kind === 'untextured')
      .map(({ message }) => message);
    const { up, bow } = axesText(mesh);
    const arrived = words.LAUNCH.arrived(mesh.name, reason, up, bow);
    const text = [arrived, remark, repaired && words.LAUNCH.repaired, ...unread]
      .filter(Boolean)
      .join(' ');
    // An STL states no units, and is most often in millimetres.
    if (scale !== 1 || format === 'stl') {
      asideOf(body).question = text;
      return announce(figure, 'body', body);
    }
    notice.tell(`${text} ${words.LAUNCH.changeable}`);
    // At its true size, a print is lost in most seas.
    const stated = originOf(mesh)?.unit || format === 'gltf';
    if (body && stated && shelter(body, `${text} `)) resize(body, 1);
  }

  /**
   * Floats a file or the model in a folder, and asks which where it holds several.
   * @param {File | FileSystemDirectoryEntry} source
   * @param {Record<string, File>} loose The files that came along.
   * @param {FileSystemDirectoryEntry[]} beside The folders that did, where textures often are.
   * @returns {Promise<string>} Why it failed, if it did.
   */
  async function bringIn(source, loose, beside) {
    /** @type {((entry: string) => Promise<string>) | undefined} */
    let again;
    /** @type {string[]} */
    let models = [];
    const failure = await attempt(source.name, async (sim, watch) => {
      const isFile = source instanceof File;
      const file = isFile ? source : await zipOf(source, watch.signal);
      const files = isFile ? { ...(await companionsIn(beside, watch.signal)), ...loose } : loose;
      again = (entry) => attempt(entry, (now, next) => float(now, file, { ...next, files, entry }));
      await float(sim, file, { ...watch, files }).catch((error) => {
        if (error.code === 'several-models') models = error.models;
        else if (isFile || beside.length === 0 || error.code !== 'unknown-format') throw error;
      });
    });
    const entry =
      models.length > 0 &&
      (await notice.ask(
        words.LAUNCH.which(source.name, words.countText(models.length)),
        models.map((path) => [path, nameFirst(path)]),
        words.LAUNCH.floatIt,
      ));
    return entry && again ? again(entry) : failure;
  }

  /** @param {File[]} files @param {FileSystemDirectoryEntry[]} folders */
  return async (files, folders) => {
    const meshes = files.filter(({ name }) => !COMPANION.test(name));
    const others = files.filter(({ name }) => COMPANION.test(name));
    const loose = Object.fromEntries(others.map((other) => [other.name, other]));
    // With no mesh among them, the first is read as one, to tell the user what it is.
    const sources =
      meshes.length + folders.length > 0 ? [...meshes, ...folders] : others.slice(0, 1);
    const failures = [];
    const beside = meshes.length > 0 ? folders : [];
    for (const source of sources) failures.push(await bringIn(source, loose, beside));
    if (failures.some(Boolean)) notice.warn(failures.filter(Boolean).join('\n'));
  };
}
