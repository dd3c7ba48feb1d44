// The right answers to a lab's questions, and whether a student's agree.
import { createSim } from '../../sim/index.js';
import { QUANTITIES } from './quantities.js';
import { worksheetOf } from './schema.js';
import { sizeOfUnit, unitsLike } from './units.js';

/** @typedef {import('./schema.js').Question} Question */
/** A number is in `text`, with a point. @typedef {{ text: string, unit?: string, tries?: number, right?: boolean }} Answer */

/** The unit that it is asked in, or '' for a bare number. @param {Question} question */
export function unitOf({ of, unit = '' }) {
  if (!of) return unit;
  return unitsLike(QUANTITIES[of].unit).includes(unit) ? unit : QUANTITIES[of].unit;
}

/** The student's, if it measures the right thing. @param {Question} question @param {Answer} answer */
export const givenUnit = (question, { unit = '' }) =>
  unitsLike(unitOf(question)).includes(unit) ? unit : unitOf(question);

/**
 * Each in its question's unit, for the scene as it opens, so that nothing the student does changes them.
 * @param {import('../../sim/index.js').FullScene} scene The student's own.
 * @returns {Promise<(number | undefined)[]>}
 */
export async function rightAnswers(scene) {
  const { questions } = worksheetOf(scene.view.lab);
  const needsBodies = questions.some(({ of }) => of && QUANTITIES[of].among === 'bodies');
  const sim = needsBodies ? await createSim(scene) : undefined;
  try {
    return questions.map((question) => {
      const { of, index, answer } = question;
      if (!of) return answer;
      const body = /** @type {import('../../sim/index.js').Body} */ (sim?.bodies[index]);
      if (QUANTITIES[of].among === 'bodies' && !body) return undefined;
      const value = QUANTITIES[of].of({ body, scene, index });
      return typeof value === 'number' ? value / sizeOfUnit(unitOf(question)) : undefined;
    });
  } finally {
    sim?.dispose();
  }
}

/** In the question's unit. It is NaN if there is none. @param {Question} question @param {Answer} answer */
export const numberIn = (question, answer) =>
  (Number(answer.text.trim() || NaN) * sizeOfUnit(givenUnit(question, answer))) /
  sizeOfUnit(unitOf(question));

/** The tolerance is a share of the right answer or, where that is 0, of one unit. @param {Question} question @param {Answer} answer @param {number} right */
export const isRight = (question, answer, right) =>
  Math.abs(numberIn(question, answer) - right) <=
  (question.tolerance / 100 + 1e-9) * (Math.abs(right) || 1);
