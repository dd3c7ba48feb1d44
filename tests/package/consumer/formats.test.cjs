/** @jest-environment jsdom */
const { createSim } = require('plimsoll');
const { readFormats } = require('./formats.cjs');

test('every format is read where there is no TextDecoder', async () => {
  expect(await readFormats(createSim, require('./cases.json'))).toBeLessThan(0.002);
}, 60_000);
