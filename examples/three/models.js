// The game's models. Any others would do, such as the scene of a glTF file.
import * as THREE from 'three';

/** @param {THREE.BufferGeometry} geometry @param {number} color @param {number[]} [at] */
function part(geometry, color, at = [0, 0, 0]) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color, roughness: 0.5 }));
  mesh.position.fromArray(at);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** A box, drawn out to a bow at +X and down to a keel. */
function hullGeometry() {
  const geometry = new THREE.BoxGeometry(5, 1, 2, 14, 1, 2);
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const [x, y, z] = [position.getX(i), position.getY(i), position.getZ(i)];
    const bow = Math.max(0, (x + 0.5) / 3) ** 2.5;
    const side = z * (1 - 0.96 * bow);
    if (y > 0) position.setXYZ(i, x + 0.5 * bow, 0.95 + 0.25 * bow, side);
    else position.setXYZ(i, x, 0.24 * Math.abs(z) + 0.4 * bow, 0.88 * side);
  }
  geometry.computeVertexNormals();
  return geometry;
}

/** The hull alone is floated. The rest is light, and rides on it. */
export function makeBoat() {
  const hull = part(hullGeometry(), 0xd23b28);
  const fittings = [
    part(new THREE.BoxGeometry(1.5, 0.4, 1.3), 0xf4f1e8, [-0.1, 1.15, 0]),
    part(new THREE.BoxGeometry(1.3, 0.35, 1.2), 0x14303f, [-0.15, 1.52, 0]),
    part(new THREE.BoxGeometry(1.6, 0.08, 1.36), 0xf4f1e8, [-0.2, 1.73, 0]),
    part(new THREE.BoxGeometry(1.4, 0.03, 1.7), 0xb98b55, [-1.65, 0.96, 0]),
    part(new THREE.CapsuleGeometry(0.2, 0.25), 0x22262a, [-2.68, 1.05, 0]),
    part(new THREE.BoxGeometry(0.2, 1.1, 0.07), 0x22262a, [-2.68, 0.3, 0]),
  ];
  return { hull, fittings };
}

export function makeBuoy() {
  const outline = [
    [0, -0.5],
    [0.8, -0.4],
    [0.9, 0.4],
    [0.35, 0.55],
    [0.12, 2.4],
    [0, 2.4],
  ];
  const points = outline.map(([radius, height]) => new THREE.Vector2(radius, height));
  return part(new THREE.LatheGeometry(points, 16), 0xffffff);
}
