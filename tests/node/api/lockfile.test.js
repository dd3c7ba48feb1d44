import { readFileSync } from 'node:fs';
import semver from 'semver';

const lockfile = readFileSync(new URL('../../../package-lock.json', import.meta.url));
const packages = Object.entries(JSON.parse(lockfile).packages);
const pathsWhere = (test) => packages.filter(([, entry]) => test(entry)).map(([path]) => path);

test('every locked package supports Node 20.19, so installing prints no engine warning', () => {
  expect(pathsWhere(({ engines }) => !semver.satisfies('20.19.0', engines?.node ?? '*'))).toEqual(
    [],
  );
});

test('the lockfile names no registry, so it installs from any mirror', () => {
  expect(pathsWhere(({ resolved }) => resolved)).toEqual([]);
});
