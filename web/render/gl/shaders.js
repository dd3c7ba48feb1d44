// Which GLSL files make up each shader. A file's "Needs" line names those that must come before it.
import clouds from '../../../shaders/clouds.glsl';
import depths from '../../../shaders/depths.glsl';
import light from '../../../shaders/light.glsl';
import bladeFragment from '../../../shaders/passes/blade.frag';
import bladeVertex from '../../../shaders/passes/blade.vert';
import bodyFragment from '../../../shaders/passes/body.frag';
import bodyVertex from '../../../shaders/passes/body.vert';
import composeFragment from '../../../shaders/passes/water/compose.frag';
import hullFragment from '../../../shaders/passes/hull.frag';
import hullVertex from '../../../shaders/passes/hull.vert';
import lidFragment from '../../../shaders/passes/lid.frag';
import lidVertex from '../../../shaders/passes/lid.vert';
import lineFragment from '../../../shaders/passes/line.frag';
import lineVertex from '../../../shaders/passes/line.vert';
import seenFragment from '../../../shaders/passes/water/seen.frag';
import skyFragment from '../../../shaders/passes/sky.frag';
import slabFragment from '../../../shaders/passes/slab.frag';
import slabVertex from '../../../shaders/passes/slab.vert';
import slopesFragment from '../../../shaders/passes/water/slopes.frag';
import splashFragment from '../../../shaders/passes/splash.frag';
import splashVertex from '../../../shaders/passes/splash.vert';
import sprayVertex from '../../../shaders/passes/spray.vert';
import volumeFragment from '../../../shaders/passes/volume.frag';
import waterFragment from '../../../shaders/passes/water/water.frag';
import waterVertex from '../../../shaders/passes/water/water.vert';
import reflectance from '../../../shaders/reflectance.glsl';
import seen from '../../../shaders/seen.glsl';
import shadow from '../../../shaders/shadow.glsl';
import slopes from '../../../shaders/slopes.glsl';
import underlay from '../../../shaders/underlay.glsl';
import waterline from '../../../shaders/waterline.glsl';
import { FOAM, GRID, HASH, RIPPLES, SCREEN, SURFACE, WAKES } from '../../water/index.js';

/** GLSL, or nested lists of it that are joined in order. @typedef {string | unknown[]} Source */
/** @typedef {{ vertex: Source, fragment: Source }} Shaders */

export const BLADE_SHADERS = {
  vertex: bladeVertex,
  fragment: [light, shadow, reflectance, bladeFragment],
};
export const BODY_SHADERS = {
  vertex: [waterline, bodyVertex],
  fragment: [light, shadow, HASH, waterline, reflectance, bodyFragment],
};
export const BODY_DEPTH_SHADERS = { vertex: BODY_SHADERS.vertex, fragment: 'void main() {}' };
export const HULL_SHADERS = { vertex: hullVertex, fragment: hullFragment };
export const LID_SHADERS = { vertex: lidVertex, fragment: [light, underlay, lidFragment] };
export const LINE_SHADERS = { vertex: lineVertex, fragment: [light, lineFragment] };
export const SKY_SHADERS = { vertex: SCREEN, fragment: [light, clouds, skyFragment] };
export const SLAB_SHADERS = {
  vertex: slabVertex,
  fragment: [light, shadow, reflectance, slabFragment],
};
export const SPLASH_SHADERS = { vertex: [HASH, splashVertex], fragment: [light, splashFragment] };
export const SPRAY_SHADERS = { vertex: [HASH, sprayVertex], fragment: SPLASH_SHADERS.fragment };

const DEPTHS = [slopes, WAKES, light, clouds, RIPPLES, underlay, shadow, depths];

/** The water's programs. `sea` defines the surface function. @satisfies {Record<string, (sea: Source) => Shaders>} */
export const WATER_SHADERS = {
  slopes: (sea) => ({ vertex: SCREEN, fragment: [sea, slopes, slopesFragment] }),
  seen: (sea) => ({ vertex: [sea, WAKES, GRID, waterVertex], fragment: seenFragment }),
  water: () => ({ vertex: SCREEN, fragment: [SURFACE, DEPTHS, FOAM, seen, waterFragment] }),
  volume: (sea) => ({ vertex: SCREEN, fragment: [sea, DEPTHS, volumeFragment] }),
  compose: () => ({ vertex: SCREEN, fragment: [seen, underlay, composeFragment] }),
};
