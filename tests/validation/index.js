// A case has a `name`, a `title`, a `method` and a `source`. Its `run()` drives the public API with
// default settings, and gives `rows` (see tank.js) and `plots` (see plot.js).
import { periods, response } from './capytaine.js';
import { heldDrift } from './drift.js';
import { kramer } from './kramer.js';
import { drift, orbits } from './orbits.js';
import { pressure } from './pressure.js';
import { addedMass, topHeavy } from './submerged.js';
import { glide, planing, resistance } from './towing.js';
import { terminal } from './viscosity.js';
import { wigley } from './wigley.js';

export const CASES = [
  orbits,
  drift,
  heldDrift,
  kramer,
  periods,
  response,
  wigley,
  resistance,
  glide,
  planing,
  terminal,
  pressure,
  addedMass,
  topHeavy,
];
