// npm run fuzz -- SECONDS [TARGET...]. The corpora, and any input that fails, stay in build/fuzz.
import { configureNative } from './build-core.js';
import { run } from './run.js';

/** libFuzzer runs these, under ASan and UBSan. */
const IN_C = ['obj', 'stl', 'ply', 'repair', 'hollows'];
/** These are JavaScript, which tests/fuzz/run.js feeds with mutated files. */
const IN_JAVASCRIPT = ['gltf', '3mf', 'zip'];

const [seconds = '60', ...named] = process.argv.slice(2);
const targets = named.length > 0 ? named : [...IN_C, ...IN_JAVASCRIPT];
const unknown = targets.find((name) => ![...IN_C, ...IN_JAVASCRIPT].includes(name));
if (unknown) {
  console.error(
    `There is no target "${unknown}". They are ${[...IN_C, ...IN_JAVASCRIPT].join(', ')}.`,
  );
  process.exit(1);
}

if (targets.some((name) => IN_C.includes(name))) {
  run(process.execPath, ['tests/fuzz/seeds.js', 'build/fuzz']);
  configureNative();
  run('cmake', ['--build', 'build/native', '--target', 'fuzz', '--parallel', '2'], { quiet: true });
}
for (const target of targets) {
  if (IN_JAVASCRIPT.includes(target)) {
    run(process.execPath, ['tests/fuzz/run.js', target, seconds]);
    continue;
  }
  const limits = [
    `-max_total_time=${Number(seconds)}`,
    '-max_len=2048',
    '-len_control=20',
    '-timeout=60',
  ];
  const places = [`-artifact_prefix=build/fuzz/${target}-`, `build/fuzz/${target}`];
  run('build/native/tests/core/fuzz', [...limits, ...places], {
    env: { FUZZ_TARGET: target },
  });
}
