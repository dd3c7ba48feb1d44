// The FFT sea's update, beside the same transforms with the npm package fft.js.
import FFT from 'fft.js';
import { createSim } from '../../web/sim/index.js';
import { GRID_SIDE, seaGrids } from '../../web/sim/drawing.js';
import { race, report } from './measure.js';

/** Three of displacement and one for foam. Each is complex, and so carries its rate too. */
const FIELDS = 4;

/** Transforms one grid. Like the core, it skips the rows beyond the band, which hold only zeroes. */
function peerTransform() {
  const fft = new FFT(GRID_SIDE);
  const lines = (fill) =>
    Array.from({ length: GRID_SIDE }, () => Float64Array.from({ length: 2 * GRID_SIDE }, fill));
  const [modes, rows, out] = [lines((_, i) => Math.sin(i * i)), lines(() => 0), lines(() => 0)];
  const column = new Float64Array(2 * GRID_SIDE);
  return () => {
    // The forward transform is the inverse without its division.
    for (let z = -GRID_SIDE / 4; z <= GRID_SIDE / 4; z++) fft.transform(rows.at(z), modes.at(z));
    for (let x = 0; x < GRID_SIDE; x++) {
      for (let z = 0; z < GRID_SIDE; z++) {
        column[2 * z] = rows[z][2 * x];
        column[2 * z + 1] = rows[z][2 * x + 1];
      }
      fft.transform(out[x], column);
    }
  };
}

export const FFT_SEA = {
  model: 'fft',
  significantHeight: 3,
  peakPeriod: 8,
  swell: { significantHeight: 2, peakPeriod: 13, direction: 70 },
};

export async function benchFft() {
  const sim = await createSim({ sea: FFT_SEA });
  const { cascadeCount } = seaGrids(sim, 0, [0, 0, 0]);
  const transform = peerTransform();
  const [ours, peer] = race([
    () => {
      sim.step();
      sim.sea.height(0, 0);
    },
    () => {
      for (let i = 0; i < FIELDS * cascadeCount; i++) transform();
    },
  ]);
  report(
    `The FFT sea's update, ${cascadeCount} cascades`,
    peer / ours,
    ['at least', 4],
    `${ours.toFixed(0)} µs with the modes' phases, against ${peer.toFixed(0)} µs for the transforms alone with fft.js`,
  );
  sim.dispose();
}
