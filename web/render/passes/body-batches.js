// Sorts a frame's bodies into batches that are each one instanced draw.
import { specOf } from '../../sim/index.js';
import { detailFor } from './stand-ins.js';

/** @typedef {import('../frame.js').Frame} Frame */
/** @typedef {import('../frame.js').Placed} Placed */
/** @typedef {import('../../sim/index.js').Mesh} Mesh */
/** `tier` is empty unless it gives the colour. @typedef {{ mesh: Mesh, material: string, detail: number, tier: string, first: number, count: number }} Batch */

/** The vec4s for each body: its `placement` and its `waterline` in shaders/passes/body.vert. */
export const INSTANCE_ROWS = 7;
/** The radii in pixels from which a body gets a wet band, and one that follows the waves along it. */
const [BANDED, CURVED] = [12, 40];

/** The sea's height at 3 × 3 points round a body. @param {Frame} frame @param {Placed} placed @param {Float32Array} rows */
function writeWaterline(frame, placed, rows) {
  const { sim, lens, sea } = frame;
  const { matrix, radius, pixels } = placed;
  const step = 0.7 * radius;
  if (pixels > BANDED) {
    const [x, z] = [matrix[12] + lens.origin[0], matrix[14] + lens.origin[2]];
    /** @type {(i: number, j: number) => number} */
    const heightAt = (i, j) => sim.sea.height(x + i * step, z + j * step) - lens.origin[1];
    rows.fill(heightAt(0, 0), 0, 11);
    for (let i = -1; i < 2 && pixels > CURVED; i++) {
      for (let j = -1; j < 2; j++) rows[5 + 4 * i + j] = heightAt(i, j);
    }
    rows[11] = Math.min(1, pixels / BANDED - 1);
  }
  rows[3] = step;
  rows[7] = 0.025 * radius + 0.08 * Math.min(sea.height, radius);
}

/** @param {Frame} frame */
export function batchesOf(frame) {
  /** @type {Map<Mesh, Record<string, { batch: Omit<Batch, 'first' | 'count'>, members: Placed[] }>>} */
  const groups = new Map();
  const byTier = frame.overlays.has('tiers');
  for (const placed of frame.bodies) {
    const { mesh, material: named = '' } = specOf(placed.body);
    const material = frame.disguised ? '' : named;
    const group = groups.get(mesh) ?? {};
    groups.set(mesh, group);
    const [detail, tier] = [detailFor(placed.pixels), byTier ? placed.tier : ''];
    const key = material + detail + tier;
    (group[key] ??= { batch: { mesh, material, detail, tier }, members: [] }).members.push(placed);
  }
  const floats = new Float32Array(4 * INSTANCE_ROWS * frame.bodies.length);
  /** @type {Batch[]} */
  const batches = [];
  let first = 0;
  for (const group of groups.values()) {
    for (const { batch, members } of Object.values(group)) {
      batches.push({ ...batch, first, count: members.length });
      for (const placed of members) {
        const at = 4 * INSTANCE_ROWS * first++;
        floats.set(placed.matrix, at);
        writeWaterline(frame, placed, floats.subarray(at + 16));
      }
    }
  }
  return { batches, floats };
}
