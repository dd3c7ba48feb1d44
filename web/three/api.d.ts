// The public API of `plimsoll/three`, which docs/three.md explains.
import type {
  BufferGeometry,
  Camera,
  ColorRepresentation,
  InstancedBufferGeometry,
  Mesh,
  MeshPhysicalMaterial,
  Object3D,
} from 'three';
import type { Body, Sim } from '../sim/api.js';

/** For `loadMesh`: the visible triangles, in the object's own axes, with its children and instances. */
export function meshFrom(object: Object3D | BufferGeometry): {
  positions: Float64Array;
  indices: Uint32Array;
};

export interface Timing {
  /** Shows the moment one tick ago, between two ticks, so that motion is even at any frame rate. */
  smooth?: boolean;
}

/** Puts the object where the body is. Call it each frame. */
export function follow(object: Object3D, body: Body, options?: Timing): void;

export interface WaterOptions extends Timing {
  color?: ColorRepresentation;
  /** From 0 to 1, looking straight down. */
  opacity?: number;
  quality?: 'low' | 'medium' | 'high';
}

export interface Water extends Mesh<InstancedBufferGeometry, MeshPhysicalMaterial> {
  /** Brings it up to the sim's time, and lays its grid out for this camera. Call it each frame. */
  update(camera: Camera): void;
  /** Frees what it has on the GPU, and takes it out of the scene. */
  dispose(): void;
}

export function createWater(sim: Sim, options?: WaterOptions): Water;
