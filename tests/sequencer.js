// The order of the test files. Jest's own comes from the times of its last run, which a fresh clone
// lacks, and a long file that starts late leaves the other cores idle.
import Sequencer from '@jest/test-sequencer';

/** The longest first. */
const LONGEST = [
  'playground/random-use',
  'package/package',
  'package/hosts',
  'hull/validation',
  'browser/classroom',
  'world/rough-tiers',
  'browser/layout',
  'playground/helm',
  'browser/surface',
  'world/bodies',
  'native/install',
  'world/boats',
  'world/pushes',
  'webkit/product',
];

/** Then come the rest that start a browser. Those of Node are short, and fill the gaps at the end. */
function rankOf({ path, context }) {
  const listed = LONGEST.findIndex((name) => path.endsWith(`/${name}.test.js`));
  if (listed >= 0) return listed;
  return LONGEST.length + Number(context.config.displayName.name === 'node');
}

export default class extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}
