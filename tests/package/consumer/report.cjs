const { readFileSync } = require('node:fs');
const { float } = require('./float.cjs');

exports.report = async (createSim) => {
  const answered = new Set();
  process.on('worker', (worker) => worker.on('message', () => answered.add(worker)));
  const text = readFileSync('ring.obj', 'utf8');
  const results = [await float(createSim, text), await float(createSim, text, 5e6)];
  const sample = await (await createSim()).loadMesh({ sample: 'duck' });
  console.log(JSON.stringify({ results, workers: answered.size, sample: sample.triangles }));
};
