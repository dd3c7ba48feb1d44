// Which GLSL files make up each shader of a baked sea.
import atlas from '../../../shaders/bake/atlas.glsl';
import bakeFragment from '../../../shaders/bake/bake.frag';
import baked from '../../../shaders/bake/baked.glsl';
import flipFragment from '../../../shaders/bake/flip.frag';
import misfitFragment from '../../../shaders/bake/misfit.frag';
import useBaked from '../../../shaders/bake/use-baked.glsl';
import { SCREEN, SURFACE } from '../../water/index.js';

/** What the water's shaders take in place of `SURFACE`. */
export const BAKED_SURFACE = [SURFACE, atlas, baked, useBaked];

export const BAKE_SHADERS = { vertex: SCREEN, fragment: [SURFACE, atlas, bakeFragment] };
export const FLIP_SHADERS = { vertex: SCREEN, fragment: [atlas, flipFragment] };
export const MISFIT_SHADERS = { vertex: SCREEN, fragment: [SURFACE, atlas, baked, misfitFragment] };
