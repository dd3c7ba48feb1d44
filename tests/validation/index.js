// A case has a `name`, a `title`, a `method` and a `source`. Its `run()` drives the public API with
// default settings, and gives `rows` (see tank.js) and `plots` (see plot.js). A case that takes
// minutes runs in full only when it is given `{ thorough: true }`.
import { periods, response } from './capytaine.js';
import { freeDrift, heldDrift } from './drift.js';
import { kramer } from './kramer.js';
import { catenary, swings, waveEnergy } from './lines.js';
import { drift, neutral, orbits } from './orbits.js';
import { pressure } from './pressure.js';
import { addedMass, topHeavy } from './submerged.js';
import { planing, surfing } from './planing.js';
import { glide, munk, resistance } from './towing.js';
import { terminal } from './viscosity.js';
import { heavingRings, kelvin, splashRings } from './wakes.js';
import { wigley } from './wigley.js';

export const CASES = [
  orbits,
  neutral,
  drift,
  heldDrift,
  freeDrift,
  kramer,
  periods,
  response,
  wigley,
  resistance,
  glide,
  planing,
  surfing,
  munk,
  kelvin,
  splashRings,
  heavingRings,
  terminal,
  swings,
  catenary,
  waveEnergy,
  pressure,
  addedMass,
  topHeavy,
];
