import { join } from 'node:path';
import { execute } from '../programs.js';
import { RELEASE } from './release.js';

test.each([
  ['program that uses the whole API and opens the stored scenes', 'node.mjs'],
  ['host of the raw wasm module', 'wasm.mjs'],
])('the released %s runs in plain Node', async (_, program) => {
  // three.js warns of its own CommonJS build.
  const quiet = '--disable-warning=THREE_CJS_DEPRECATED';
  const output = await execute(process.execPath, [quiet, join(RELEASE, program)]);
  expect(output).toMatchObject({ stdout: 'Done\n', stderr: '' });
});
