const { readFileSync } = require('node:fs');
const { createSim } = require('plimsoll');
const { float } = require('./float.cjs');

test.each([0, 5e6])(
  'a mesh that needs simplifying floats under fake timers, padded by %d bytes',
  async (padding) => {
    jest.useFakeTimers();
    const { volume, displaced } = await float(createSim, readFileSync('ring.obj', 'utf8'), padding);
    expect(displaced / volume).toBeCloseTo(400 / 1025, 2);
  },
  60_000,
);
