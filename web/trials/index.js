// What a naval architect would ask of a body or a sea, answered as plain data. It touches no DOM, and
// moves nothing of its caller's.
export { adviceOf, needsRighting } from './advice/advice.js';
export { HEEL_STEP, gzCurvesOf } from './gz-curves.js';
export { hydrostaticTableOf } from './hydrostatic-table.js';
export { greatestHelm, poweringOf } from './powering.js';
export { liesIn, restingPosesOf } from './resting-poses.js';
export { verdictOf } from './verdict.js';
export { waveStatisticsOf } from './wave-statistics.js';
export { isAground, isSunk, whereaboutsOf } from './whereabouts.js';

export { breezeOf } from './breeze.js';
export { putHelm, ruddersOf } from './steering.js';

// A trial's run, to be watched.
export { pilotRun, stageRun } from './staging.js';
export { modelOf } from './tank/model.js';

// The trials that run the simulation, each in sims of its own.
export {
  criteria,
  decay,
  polar,
  resistance,
  response,
  turning,
  verdict,
  zigzag,
} from './tank/trials.js';

// All of them, as a page.
export { report } from '#trials/report';

// The same answers, in words.
export { adviceLabel, adviceText, namedPoses, verdictPhrase, whereaboutsText } from './wording.js';

/** @typedef {import('./advice/advice.js').Advice} Advice */
/** @typedef {import('./attitude.js').Pose} Pose */
/** @typedef {import('./wording.js').Reader} Reader */
/** @typedef {import('./verdict.js').Verdict} Verdict */
export { surveyedIn, readGauge, significantHeightOf } from './gauges.js';
