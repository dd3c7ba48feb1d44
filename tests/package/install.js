// Installs the working tree as a user would: into an empty folder, with no Emscripten.
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { CASES, caseFile, exportFile } from '../files/cases.js';
import { box, toObj, torus } from '../meshes.js';
import { execute } from '../programs.js';

// A git hook's variables would point the snapshot's commands at the checkout.
const inherited = ([name]) => !/^(NODE_(OPTIONS|PATH|ENV)$|GIT_|JEST_|EMSDK|EM_)/.test(name);
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(inherited)),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !existsSync(join(folder, 'emcc')) || existsSync(join(folder, 'sh')))
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
};

export const runIn = (cwd, program, ...args) => execute(program, args, { cwd, env });

/** Commits what git would see of the working tree to a new repository. */
export async function snapshot(folder) {
  const { stdout } = await runIn(ROOT, 'git', 'ls-files', '-coz', '--exclude-standard');
  for (const name of stdout.split('\0'))
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(folder, name));
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await runIn(folder, 'git', 'init');
  await runIn(folder, 'git', 'add', '.');
  await runIn(folder, 'git', ...settings.flatMap((line) => ['-c', line]), 'commit', '-m', 'Tree');
}

/** Returns the tarball's path. */
export async function pack(folder) {
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const { stdout } = await runIn(folder, 'npm', 'pack', '--silent');
  return join(folder, stdout.trim().split('\n').at(-1));
}

/** The examples of docs/testing-with-jest.md, each under the name in its first comment. */
export const EXAMPLES = Array.from(
  readFileSync(join(ROOT, 'docs/testing-with-jest.md'), 'utf8').matchAll(/^```js\n(.*?)^```/gms),
  ([, code]) => ({ name: /^\/\/ (\S+\.test\.js)$/m.exec(code)[1], code }),
);

export const RING = { major: 1, minor: 0.3 };

export async function install(folder, ...packages) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await runIn(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
}

/** A user's programs, tests and meshes. */
export function writeConsumer(folder) {
  cpSync(join(ROOT, 'tests/package/consumer'), folder, { recursive: true });
  for (const { name, code } of EXAMPLES) writeFileSync(join(folder, name), code);
  const cases = CASES.filter(({ volume }) => volume).map(({ file, volume }) => ({
    volume,
    data: caseFile(file).toString('base64'),
  }));
  cases.push({ volume: 2, data: exportFile('zip-mac-gltf.zip').toString('base64') });
  writeFileSync(join(folder, 'cases.json'), JSON.stringify(cases));
  writeFileSync(join(folder, 'crate.obj'), toObj(box([2, 0.5, 1])));
  writeFileSync(join(folder, 'ring.obj'), toObj(torus(RING.major, RING.minor, 48, 48)));
}
