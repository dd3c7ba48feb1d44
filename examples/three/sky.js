// A sky, a sun and some haze. The water takes all three from the scene.
import * as THREE from 'three';

const [ZENITH, HORIZON] = [new THREE.Color(0x3d7fd0), new THREE.Color(0xcfe0ec)];
export const TO_SUN = new THREE.Vector3(18, 22, -26);

function skyTexture() {
  const [width, height] = [128, 64];
  const texels = new Uint8Array(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    const up = Math.max(0, (2 * Math.floor(i / width)) / height - 1);
    const hex = ZENITH.clone()
      .lerp(HORIZON, Math.exp(-9 * up))
      .getHex();
    texels.set([hex >> 16, hex >> 8, hex, 255], 4 * i);
  }
  return Object.assign(new THREE.DataTexture(texels, width, height), {
    mapping: THREE.EquirectangularReflectionMapping,
    colorSpace: THREE.SRGBColorSpace,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearFilter,
    needsUpdate: true,
  });
}

/** Returns the sun. @param {THREE.Scene} scene */
export function addSky(scene) {
  scene.background = scene.environment = skyTexture();
  scene.fog = new THREE.Fog(HORIZON, 60, 1500);
  const sun = new THREE.DirectionalLight(0xfff2dd, 2.6);
  sun.castShadow = true;
  sun.shadow.normalBias = 0.04;
  scene.add(sun, sun.target);
  return sun;
}
