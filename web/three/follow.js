// Puts a three.js object where a body is.
import { Matrix4 } from 'three';
import { check, drawnPoseOf, geometryOf, invalid, isBody, placement } from '../sim/index.js';
import { TIMING } from './options.js';

const [world, other] = [new Matrix4(), new Matrix4()];

/** From the coordinates that `loadMesh` was given to mesh axes. @param {import('../sim/index.js').Mesh} mesh @param {Matrix4} out */
function readingOf(mesh, out) {
  const { origin, basis } = geometryOf(mesh);
  if (!origin) return out.identity();
  out.fromArray([...basis.flatMap((row) => [...row, 0]), 0, 0, 0, 0]).transpose();
  out.multiplyScalar(origin.scale).elements[15] = 1;
  return out;
}

/** From mesh axes to the world. @param {import('../sim/index.js').Pose} pose @param {Matrix4} out */
export const matrixOf = ({ body, position, rotation }, out) =>
  out.fromArray(placement(position, rotation, body.scale, body.centerOfMass));

/** @param {import('three').Object3D} object @param {unknown} body @param {import('./api.js').Timing} [options] */
export function follow(object, body, options = {}) {
  if (!object?.isObject3D) throw invalid('object', 'three-object', object);
  if (!isBody(body)) throw invalid('body', 'body', body);
  const { smooth } = check(TIMING, options, 'options');
  if (smooth) matrixOf(drawnPoseOf(body), world);
  else world.fromArray(body.matrix);
  world.multiply(readingOf(body.mesh, other));
  if (object.parent) {
    object.parent.updateWorldMatrix(true, false);
    world.premultiply(other.copy(object.parent.matrixWorld).invert());
  }
  world.decompose(object.position, object.quaternion, object.scale);
  // three turns and scales an object about its pivot, and then moves it by its position.
  if (object.pivot) object.position.copy(object.pivot).applyMatrix4(world).sub(object.pivot);
  object.matrix.copy(world);
  object.matrixWorldNeedsUpdate = true;
  object.updateWorldMatrix(false, false);
}
