// Runs the checks in plain Node, through `import` and through `require`. It prints what failed.
import assert from 'node:assert';
import { createRequire } from 'node:module';
import * as imported from 'plimsoll';
import 'plimsoll/element';
import * as importedReact from 'plimsoll/react';
import * as importedAdapter from 'plimsoll/three';
import { createElement, isValidElement } from 'react';
import * as THREE from 'three';
import olderScenes from '../05f497d/scenes.cjs';
import api from './api.cjs';
import pushing from './pushing.cjs';
import scenes from './scenes.cjs';
import three from './three.cjs';

const require = createRequire(import.meta.url);
require('plimsoll/element');
require.resolve('plimsoll/dist/plimsoll.js');
require('plimsoll/package.json');

const ENTRIES = {
  import: { ...imported, ...importedAdapter, ...importedReact, THREE },
  require: {
    ...require('plimsoll'),
    ...require('plimsoll/three'),
    ...require('plimsoll/react'),
    THREE: require('three'),
  },
};
const CHECKS = {
  ...api.anywhere,
  ...api.inNode,
  ...pushing,
  ...three,
  ...olderScenes,
  ...scenes,
  async 'the React component loads where there is no DOM'({ PlimsollSea }) {
    assert(isValidElement(createElement(PlimsollSea, { sea: 'calm' })) && PlimsollSea);
  },
};

for (const [how, entries] of Object.entries(ENTRIES)) {
  for (const [name, check] of Object.entries(CHECKS)) {
    await check(entries).catch((error) => {
      console.error(`With ${how}, "${name}" failed.`, error);
      process.exitCode = 1;
    });
  }
}
console.log('Done');
