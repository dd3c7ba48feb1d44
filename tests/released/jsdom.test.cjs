/** @jest-environment jsdom */
const plimsoll = require('plimsoll');

const CHECKS = {
  ...require('./05f497d/scenes.cjs'),
  ...require('./6b04c70/api.cjs').anywhere,
  ...require('./6b04c70/pushing.cjs'),
  ...require('./6b04c70/scenes.cjs'),
};

test.each(Object.entries(CHECKS))('under jsdom, %s', (_, check) =>
  expect(check(plimsoll)).resolves.toBeUndefined(),
);
