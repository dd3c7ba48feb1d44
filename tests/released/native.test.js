import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { execute, useFolder } from '../programs.js';
import { RELEASE } from './release.js';

const folder = useFolder();
const cmake = (...args) => execute('cmake', args);

test('the released C program builds against the installed library, and runs', async () => {
  const [library, prefix, program] = ['library', 'prefix', 'program'].map((to) => join(folder, to));
  await cmake('-S', ROOT, '-B', library, '-DCMAKE_BUILD_TYPE=Debug');
  await cmake('--build', library, '--parallel', '2');
  await cmake('--install', library, '--prefix', prefix);
  await cmake('-S', join(RELEASE, 'c'), '-B', program, `-DCMAKE_PREFIX_PATH=${prefix}`);
  await cmake('--build', program);
  expect((await execute(join(program, 'released'), [])).stdout).toBe('Done\n');
});
