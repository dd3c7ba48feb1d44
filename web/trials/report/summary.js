// What each trial found, in a sentence. Only runs that settled are quoted.
import { digitsOf } from '../../locale/index.js';
import { KNOT } from '../../sim/index.js';
import { unitFor } from './tables.js';

/** @typedef {import('./findings.js').Findings} Findings */

/** @param {number} value @param {string} base */
function amount(value, base) {
  const [unit, size] = unitFor(base, [value], 1);
  return `${digitsOf(value / size)} ${unit}`;
}

/** @param {number} speed */
const speedText = (speed) => `${digitsOf(speed)} m/s (${digitsOf(speed / KNOT)} knots)`;

/** @template Row @param {Row[]} rows @param {(row: Row) => number} read */
const greatest = (rows, read) => rows.reduce((best, row) => (read(row) > read(best) ? row : best));

/** @type {{ [Name in import('../api.js').TrialName]: (rows: FlatArray<NonNullable<Findings[Name]>, 1>[]) => string }} */
const SENTENCES = {
  criteria: (rows) =>
    `It meets ${rows.filter(({ passes }) => passes).length} of the IMO's ${rows.length} criteria.`,
  decay: (rows) =>
    `Its periods are ${rows.map(({ mode, period }) => `${digitsOf(Number(period))} s in ${mode}`).join(', ')}.`,
  resistance(rows) {
    const { speed, resistance, power } = greatest(rows, (row) => row.speed);
    return `At ${speedText(speed)} it takes ${amount(resistance, 'N')} to tow, which is ${amount(power, 'W')}.`;
  },
  response(rows) {
    const { heave, period, heading } = greatest(rows, (row) => row.heave);
    return `It heaves by at most ${digitsOf(heave)} times the waves, in ${heading === 180 ? 'head' : 'beam'} seas of ${digitsOf(period)} s.`;
  },
  turning: ([{ speed, helm, tacticalDiameter }]) =>
    `At ${speedText(speed)} with ${helm}° of helm, it turns about in ${digitsOf(Number(tacticalDiameter))} m.`,
  zigzag: ([{ helm, overshoots }]) =>
    `With ${helm}° of helm, it first overshoots by ${overshoots[0]?.toFixed(1)}°.`,
  polar(rows) {
    const { speed, wind, angle } = greatest(rows, (row) => row.speed);
    return `Its best speed is ${speedText(speed)}, ${angle}° off a wind of ${wind} m/s.`;
  },
};

/** It is empty for a trial that was not asked for. @param {Findings} findings @param {import('../api.js').TrialName} name */
export function summaryOf(findings, name) {
  if (findings.refused[name]) return 'It could not be run.';
  const rows = [findings[name] ?? []].flat();
  /** @type {any[]} */
  const steady = rows.filter((row) => !('settled' in row) || row.settled);
  if (steady.length === 0) return rows.length > 0 ? 'It reached no steady state.' : '';
  const rest = rows.length - steady.length;
  return `${SENTENCES[name](steady)}${rest > 0 ? ` Of its ${rows.length} runs, ${rest} reached no steady state.` : ''}`;
}
