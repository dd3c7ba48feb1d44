// What a three.js camera sees of the sea.
import { Frustum, Matrix4, Vector3 } from 'three';

/** At the highest quality, water that is near is also kept within this many metres of the true surface. */
const TOLERANCE = 0.002;
/** Near is where a pixel covers under this many metres. */
const NEAR_PIXEL = 0.025;
/** Smaller cells, in pixels, would cost too much. */
const LEAST_CELL = 12;

/** @type {NonNullable<import('../water/index.js').Sight['insists']>} */
const isTooRough = ({ error, cell, pixel }) =>
  error > TOLERANCE && pixel < NEAR_PIXEL && cell > LEAST_CELL * pixel;

/**
 * @param {import('three').Camera} camera
 * @param {{ rows: number, level: number, quality: number }} picture Its height in pixels, and that of still water.
 */
export function sightOf(camera, { rows, level, quality }) {
  camera.updateWorldMatrix(true, false);
  const { matrixWorld, projectionMatrix } = camera;
  const eye = new Vector3().setFromMatrixPosition(matrixWorld);
  const toClip = new Matrix4().copy(matrixWorld).invert().premultiply(projectionMatrix);
  // The last two are the far and near planes, whose meaning depends on the renderer's depth buffer.
  const sides = new Frustum().setFromProjectionMatrix(toClip).planes.slice(0, 4);
  const { far = Infinity } = /** @type {{ far?: number }} */ (camera);
  const { 0: across, 5: down, 15: isParallel } = projectionMatrix.elements;
  const pixel = 2 / (Math.abs(down) * rows);
  const height = Math.abs(eye.y - level);
  // The corners of the view are further off than its far plane.
  const aside = Math.hypot(1 / across, 1 / down);
  const reach = isParallel ? far + aside : far * Math.hypot(1, aside);

  const ahead = camera.getWorldDirection(new Vector3());
  const toWater = (level - eye.y) / ahead.y;
  const range = Math.min(toWater > 0 ? toWater : Infinity, 5 * height + 20);
  const target = eye.clone().addScaledVector(ahead, range);
  // The GPU's floats are measured from here. It is a round binary number, so grid points stay exact.
  const grain = 2 ** Math.ceil(Math.log2(height + 8));
  const [x, z] = [target.x, target.z].map((along) => Math.round(along / grain) * grain);
  return {
    eye: [eye.x, eye.y - level, eye.z],
    target: target.toArray(),
    origin: [x, level, z],
    horizon: Math.min(reach, Math.max(3000 * height, 20_000)),
    planes: sides.map((plane) => [...plane.normal, plane.distanceToPoint(eye)]),
    pixelAt: (/** @type {number} */ distance) =>
      isParallel ? pixel : pixel * Math.max(distance, 0.02),
    quality,
    ...(quality === 2 && { insists: isTooRough }),
  };
}
