const { readFileSync } = require('node:fs');
const { float } = require('./float.cjs');
const { readFormats } = require('./formats.cjs');

exports.report = async (createSim) => {
  const answered = new Set();
  process.on('worker', (worker) => worker.on('message', () => answered.add(worker)));
  const text = readFileSync('ring.obj', 'utf8');
  const results = [await float(createSim, text), await float(createSim, text, 5e6)];
  const sample = await (await createSim()).loadMesh({ sample: 'duck' });
  const workers = answered.size;
  const misread = await readFormats(createSim, require('./cases.json'), 5e6);
  console.log(JSON.stringify({ results, workers, misread, sample: sample.triangles }));
};
