// Runs the checks in plain Node, through `import` and through `require`. It prints what failed.
import { createRequire } from 'node:module';
import * as imported from 'plimsoll';
import 'plimsoll/element';
import api from './api.cjs';
import scenes from './scenes.cjs';

const require = createRequire(import.meta.url);
require('plimsoll/element');
require.resolve('plimsoll/dist/plimsoll.js');
require('plimsoll/package.json');

for (const [how, plimsoll] of Object.entries({ import: imported, require: require('plimsoll') })) {
  for (const [name, check] of Object.entries({ ...api.anywhere, ...api.inNode, ...scenes })) {
    await check(plimsoll).catch((error) => {
      console.error(`With ${how}, "${name}" failed.`, error);
      process.exitCode = 1;
    });
  }
}
console.log('Done');
