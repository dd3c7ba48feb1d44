// What every consumer does. The padding makes the file large enough for a worker.
exports.float = async (createSim, text, padding = 0) => {
  const sim = await createSim();
  const mesh = await sim.loadMesh(text + '\n'.repeat(padding));
  const body = sim.addBody({ mesh, density: 400 });
  sim.advance(60);
  return { volume: mesh.volume, displaced: body.displacedVolume };
};
