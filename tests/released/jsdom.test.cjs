/** @jest-environment jsdom */
const plimsoll = require('plimsoll');
const { anywhere } = require('./05f497d/api.cjs');
const scenes = require('./05f497d/scenes.cjs');

test.each(Object.entries({ ...anywhere, ...scenes }))('under jsdom, %s', (_, check) =>
  expect(check(plimsoll)).resolves.toBeUndefined(),
);
