// Installs the npm packages unless they are all there. It needs nothing but Node itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

/** @param {string} path */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
  } catch {
    return {};
  }
}

const { packages } = readJson('package-lock.json');
const complete = Object.keys(packages[''].devDependencies).every(
  (name) =>
    readJson(`node_modules/${name}/package.json`).version ===
    packages[`node_modules/${name}`].version,
);
// No package needs its install script, and the commands that use dist/ build it themselves.
if (!complete) run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
