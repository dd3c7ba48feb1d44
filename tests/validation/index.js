// A case has a `name`, a `title`, a `method` and a `source`. Its `run()` drives the public API with
// default settings, and gives `rows` (see tank.js) and `plots` (see plot.js).
import { periods, response } from './capytaine.js';
import { kramer } from './kramer.js';
import { drift, orbits } from './orbits.js';
import { pressure } from './pressure.js';
import { addedMass, topHeavy } from './submerged.js';
import { wigley } from './wigley.js';

export const CASES = [
  orbits,
  drift,
  kramer,
  periods,
  response,
  wigley,
  pressure,
  addedMass,
  topHeavy,
];
