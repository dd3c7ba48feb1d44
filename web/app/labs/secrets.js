// What a lab keeps from its students, and the copy that they are given.
import { hidesNames } from '../../element/index.js';
import { BODY, checkScene } from '../../sim/index.js';
import { words } from '../words.js';
import { digest } from './digest.js';
import { subjectsOf } from './quantities.js';
import { hiddenIn, takesNumber, worksheetOf } from './schema.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */
/** @typedef {import('./schema.js').Hidden} Hidden */

/** Whether it has a hidden value or a right answer. @param {Scene} scene */
export const hasSecrets = ({ view }) =>
  hiddenIn(view?.lab).length > 0 || worksheetOf(view?.lab).questions.some(takesNumber);

/** All that a lab could hide. It reads a scene that has been saved or checked. @param {Scene} scene */
export const valuesOf = ({ gravity, water, bodies = [] }) => [
  [gravity, water?.density, water?.depth, water?.layers?.map(({ density }) => density)],
  bodies.map((body) => BODY.atMostOne?.map((key) => Reflect.get(body, key))),
];

/** It changes when a handed-in file would be marked against other questions or values. @param {Scene} given */
export function versionOf(given) {
  const scene = checkScene(given);
  const { questions, mysteries, seed } = worksheetOf(scene.view.lab);
  return digest([questions.map(({ text }) => text), mysteries, seed, valuesOf(scene)]);
}

/** Throws for a worksheet that would fail some student. @param {Pick<Scene, 'view' | 'water'> & { bodies?: readonly { name?: string }[] }} scene */
export function checkWorksheet(scene) {
  const { questions, mysteries } = worksheetOf(scene.view?.lab);
  /** @param {import('./schema.js').Question | import('./schema.js').Mystery} asked */
  const isLost = ({ of, index }) => of && index >= (subjectsOf(of, scene)?.length ?? Infinity);
  if (questions.some(isLost))
    throw new Error(words.LAB_FORM.lostQuestion(questions.findIndex(isLost) + 1));
  if (mysteries.some(isLost))
    throw new Error(words.LAB_FORM.lostMystery(mysteries.findIndex(isLost) + 1));

  /** @type {(name: Hidden, place: number, value?: number) => number[]} */
  function endsOf(name, place, value = Infinity) {
    const found = mysteries.findLast(
      ({ of, index }) => of === name && (name !== 'layers' || index === place),
    );
    return found ? [found.min, found.max] : [value];
  }
  const fluids = [
    ...(scene.water?.layers ?? []).map(({ density }, i) => endsOf('layers', i, density)),
    endsOf('water-density', 0, scene.water?.density),
  ];
  if (fluids.slice(1).some((under, i) => Math.max(...fluids[i]) > Math.min(...under)))
    throw new Error(words.LAB_FORM.layerOrder);
}

/** The scene to hand out, without the names that its lab hides. Any other scene is left as it is. @param {Scene} scene @returns {Scene} */
export function forStudents(scene) {
  if (!scene.view?.lab) return scene;
  checkWorksheet(scene);
  if (!hidesNames(scene.view)) return scene;
  const numbered = (/** @type {number} */ i) => words.DESCRIPTION.numbered(i + 1);
  return { ...scene, bodies: scene.bodies?.map((body, i) => ({ ...body, name: numbered(i) })) };
}
