import { join } from 'node:path';
import { execute } from '../programs.js';
import { RELEASE } from './release.js';

test.each([
  ['program that uses the whole API and opens the stored scenes', 'node.mjs'],
  ['host of the raw wasm module', 'wasm.mjs'],
])('the released %s runs in plain Node', async (_, program) => {
  const output = await execute(process.execPath, [join(RELEASE, program)]);
  expect(output).toMatchObject({ stdout: 'Done\n', stderr: '' });
});
