// The parts of the English table that only the controls which load on demand need.
export {
  BENCH,
  BLOCK_SETS,
  BODY_CONTROLS,
  HELM,
  HYDROSTATIC_TABLE,
  INSTRUMENTS,
  PROBE,
  SAIL,
  STABILITY,
  STREAMS,
  TANK_CONTROLS,
  TIER_NAMES,
  TIME_PLOT,
  VERDICT,
} from './en.js';
