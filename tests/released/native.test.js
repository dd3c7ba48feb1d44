import { join } from 'node:path';
import { buildAgainstLibrary } from '../native/library.js';
import { execute, useFolder } from '../programs.js';
import { RELEASE } from './release.js';

const scratch = useFolder();

test('the released C program builds against the installed library, and runs', async () => {
  const [prefix, folder] = ['prefix', 'program'].map((to) => join(scratch, to));
  await buildAgainstLibrary({ name: 'released', prefix, project: join(RELEASE, 'c'), folder });
  expect((await execute(join(folder, 'released'), [])).stdout).toBe('Done\n');
});
