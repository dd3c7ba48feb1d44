// The comparisons that the released programs share. They need no test framework.
const assert = require('node:assert');
const { inspect } = require('node:util');

/**
 * Numbers agree within `tolerance`, times their size where that is over 1. Lists have the same
 * length, and objects may have more fields than are expected.
 */
function like(actual, expected, tolerance = 1e-6, path = 'the value') {
  const holds = (fact) =>
    fact || assert.fail(`${path} is ${inspect(actual)}, and should be ${inspect(expected)}`);
  if (typeof expected === 'number') {
    const slack = tolerance * Math.max(1, Math.abs(expected));
    holds(typeof actual === 'number' && Math.abs(actual - expected) <= slack);
  } else if (typeof expected === 'object' && expected !== null) {
    holds(typeof actual === 'object' && actual !== null);
    if (Array.isArray(expected)) like(actual.length, expected.length, 0, `${path}.length`);
    for (const [key, value] of Object.entries(expected))
      like(actual[key], value, tolerance, `${path}.${key}`);
  } else {
    holds(actual === expected);
  }
}

/** Within a share of the expected number, however small that is. */
const within = (actual, expected, share) =>
  like(actual / expected, 1, share, `${actual} over ${expected}`);

/** What an action throws or rejects with. */
async function errorOf(action) {
  try {
    await action();
  } catch (error) {
    return error;
  }
  assert.fail(`No error came from ${action}`);
}

/** A stored `memory` must open and have its effect, but a later release may save it in another form. */
const withoutMemory = (scene) =>
  JSON.parse(JSON.stringify(scene, (key, value) => (key === 'memory' ? undefined : value)));

module.exports = { like, within, errorOf, withoutMemory };
