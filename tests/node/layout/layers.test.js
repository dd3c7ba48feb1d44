import { Linter } from 'eslint';
import { join } from 'node:path';
import config from '../../../eslint.config.js';
import { ROOT } from '../../../scripts/run.js';

/** What the project's own configuration says of the imports in a file with this text. */
function faultsOf(path, text) {
  const messages = new Linter({ cwd: ROOT }).verify(text, config, join(ROOT, 'web', path));
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.filter(({ ruleId }) => ruleId === 'plimsoll/layers').map((m) => m.message);
}

describe.each([
  ['an import', (path) => `import { a } from '${path}';`],
  ['an import for its effects', (path) => `import '${path}';`],
  ['a re-export', (path) => `export { a } from '${path}';`],
  ['a re-export of everything', (path) => `export * from '${path}';`],
  ['a dynamic import', (path) => `import('${path}');`],
  ['a dynamic import of a template', (path) => `import(\`${path}\`);`],
  ['a JSDoc type', (path) => `/** @type {import('${path}').A} */ let a;`],
  ['a JSDoc import', (path) => `/** @import { A } from '${path}' */`],
])('%s', (_, write) => {
  test("may name its own layer's files, and the entry of a layer beneath", () => {
    expect(faultsOf('element/controls/a.js', write('../stage.js'))).toEqual([]);
    expect(faultsOf('element/controls/a.js', write('../../render/index.js'))).toEqual([]);
  });

  test.each([
    ['sim/a.js', '../render/index.js', /may not import/],
    ['render/passes/a.js', '../../element/index.js', /may not import/],
    ['app/a.js', '../render/index.js', /may not import/],
    ['ui/a.js', '../element/index.js', /may not import/],
    ['trials/a.js', '../ui/index.js', /may not import/],
    ['trials/a.js', '../element/index.js', /may not import/],
    ['sim/a.js', '../trials/index.js', /may not import/],
    ['element/a.js', '../trials/verdict.js', /by its index\.js/],
    ['locale/a.js', '../sim/index.js', /may not import/],
    ['element/a.js', '../entries/script-loader.js', /may not import/],
    ['render/a.js', '../sim/drawing.js', /by its index\.js/],
    ['app/a.js', '../element/controls/index.js', /by its index\.js/],
    ['element/a.js', '../render/bake/baker.js', /by its index\.js/],
    ['app/a.js', '#render/on-demand', /is for web\/render/],
    ['extra/a.js', '../sim/index.js', /in no layer/],
  ])('in %s may not name %s', (file, path, message) =>
    expect(faultsOf(file, write(path))).toEqual([expect.stringMatching(message)]),
  );
});

test("a page may use the sim's scene format and vectors, and nothing meant for drawing", () => {
  const taking = (names) => `import ${names} from '../sim/index.js';`;
  expect(faultsOf('app/a.js', taking('{ checkScene, messageOf, subtract }'))).toEqual([]);
  expect(faultsOf('render/a.js', taking('{ seaRows }'))).toEqual([]);
  for (const names of ['{ seaRows }', '{ settingsOf as add }', '* as sim'])
    expect(faultsOf('app/a.js', taking(names))).toEqual([expect.stringMatching(/the renderer/)]);
});

test('a path that is computed is refused', () =>
  expect(faultsOf('app/a.js', 'import(location.hash);')).toHaveLength(1));
