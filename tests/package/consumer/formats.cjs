// Reads a file of each format, and returns the greatest share by which a volume is wrong.
exports.readFormats = async (createSim, cases, padding = 0) => {
  const sim = await createSim();
  let worst = 0;
  for (const { data, volume } of cases) {
    const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
    // Padding after a GLB file makes it large enough for a worker.
    const padded = new Uint8Array(bytes.length + (bytes[0] === 0x67 ? padding : 0));
    padded.set(bytes);
    worst = Math.max(worst, Math.abs((await sim.loadMesh(padded)).volume / volume - 1));
  }
  return worst;
};
