// One frame, read from the sim once, as plain data. This and reading/ make every call into the core
// that a picture costs, so a frame can be drawn again after the sim has moved on or gone.
import {
  TICKS_PER_SECOND,
  carriedBy,
  depthAt,
  radiusOf,
  seaRows,
  seaSummary,
  settingsOf,
  subtract,
  weatherOf,
} from '../sim/index.js';
import { daylight } from './daylight.js';
import { aspectWithin, createLens } from './lens.js';
import { probePlaceOf } from './probe.js';
import { bakeOf } from './reading/bake.js';
import { bodiesInView, linesOf, placedOf } from './reading/bodies.js';
import { fluidsOf } from './reading/fluids.js';
import { jointsOf } from './reading/joints.js';
import { jugOf } from './reading/jug.js';
import { drawnModelOf } from './reading/models.js';
import { slabsOf } from './reading/slabs.js';
import { splashesOf } from './reading/splashes.js';
import { sprayOf } from './reading/spray.js';
import { waterOf } from './reading/water.js';
import { tankOf } from './tank.js';
import { stagingOf, vesselOf, waterIn } from './vessel.js';

/** @typedef {ReturnType<typeof describeFrame>} Frame */
/** @typedef {Frame['bodies'][number]} Placed */
/** What the files in reading/ are given. It holds the sim, so no pass gets it. @typedef {ReturnType<typeof settingOf>} Setting */

/**
 * @typedef {object} Shot
 * @property {import('./lens.js').Orbit} orbit
 * @property {import('./lens.js').Margins} margins
 * @property {import('../sim/index.js').View} view
 * @property {import('../sim/index.js').Body} [selected]
 * @property {number} lag How many ticks behind the sim to draw, from 0 to 1.
 * @property {import('../sim/index.js').Pose[]} poses At that lag.
 * @property {number} quality From 0 to 2. docs/rendering.md says what each leaves out.
 * @property {boolean} disguised Draws bodies without their materials, whose look would tell their density.
 * @property {(body: import('../sim/index.js').Body) => string | undefined} [nameOf] For the `names` overlay.
 * @property {number} width In pixels.
 * @property {number} height
 */

export const DEFAULT_OPACITY = 0.35;

/** @param {import('../sim/index.js').Sim} sim @param {Shot} shot */
function settingOf(sim, shot) {
  const { orbit, margins, view, lag, poses, width, height } = shot;
  const [staging, vessel] = [stagingOf(sim, view), vesselOf(sim)];
  const sea = seaSummary(sim);
  // The shaders have still water at y = 0.
  sea.depth += vessel?.level ?? 0;
  const balls = () => poses.map(({ body, position }) => ({ position, radius: radiusOf(body) }));
  const tank =
    staging === 'ocean'
      ? undefined
      : vessel
        ? waterIn(vessel)
        : tankOf(
            orbit,
            { ...sea, wall: settingsOf(sim).water.wall, heightAt: (x, z) => sim.sea.height(x, z) },
            aspectWithin(width / height, margins),
            staging === 'side',
            balls(),
          );
  const lens = createLens(orbit, width / height, margins, staging, {
    height: (x, z) => sim.sea.height(x, z),
    depth: (point) => depthAt(sim, point),
    level: vessel?.level ?? 0,
  });
  const level = sim.sea.height(lens.eye[0], lens.eye[2]);
  const time = sim.time - lag / TICKS_PER_SECOND;
  return {
    ...shot,
    sim,
    time,
    lens,
    tank,
    vessel,
    sea,
    weather: weatherOf(sim),
    overlays: new Set(view.overlays),
    /** Over 0 if some of the near plane may be under water, and over 1 if all of it is. */
    diving: tank ? 0 : Math.max(0, 0.5 + (level - lens.eye[1]) / (3 * lens.near)),
    /** The lens's origin, in the water that the current carries. */
    afloat: subtract(lens.origin, carriedBy(sim, time)),
    /** The radius of the largest body, in view or not. */
    bodySize: poses.reduce(
      (most, { body }) => Math.max(most, radiusOf(body)),
      poses.length > 0 ? 0 : lens.distance / 5,
    ),
    bodies: bodiesInView(poses, lens, height),
  };
}

/** What every shader may use. @param {Setting} setting */
function uniformsOf(setting) {
  const { sim, lens, tank, vessel, sea, view, lag } = setting;
  /** @type {(corner: number[] | undefined, far: number) => number[]} */
  const inFrame = (corner, far) => (corner ? subtract(corner, lens.origin) : [far, far, far]);
  return {
    projection: lens.projection,
    rays: lens.rays,
    eye: subtract(lens.eye, lens.origin),
    // What lies on a tank's table is not cut away.
    tankLow: subtract(inFrame(tank?.low, -1e18), [vessel?.table ?? 0, 0, 0]),
    tankHigh: inFrame(tank?.high, 1e18),
    ...daylight(view.sun, sea),
    ...fluidsOf(setting),
    ...seaRows(sim, lag, lens.origin),
  };
}

/** The water's surface at the wave probe, if that is shown. @param {Setting} setting */
function probeOf({ sim, view }) {
  if (![view.overlays, view.controls].flat().includes('probe')) return undefined;
  const [x, z] = probePlaceOf(sim, view);
  return [x, sim.sea.height(x, z), z];
}

/**
 * @param {import('../sim/index.js').Sim} sim @param {Shot} shot
 * @param {{ water: ReturnType<typeof waterOf> }} [spent] A frame that is not to be drawn again, whose memory this one takes over.
 */
export function describeFrame(sim, shot, spent) {
  const setting = settingOf(sim, shot);
  const {
    width,
    height,
    quality,
    time,
    lens,
    tank,
    vessel,
    diving,
    sea,
    overlays,
    bodySize,
    view,
  } = setting;
  const bodies = setting.bodies.map((seen) => placedOf(setting, seen));
  const water = waterOf(setting, spent?.water.tables);
  return {
    width,
    height,
    quality,
    time,
    lens,
    tank,
    vessel,
    diving,
    sea,
    overlays,
    bodySize,
    opacity: view.opacity ?? DEFAULT_OPACITY,
    uniforms: uniformsOf(setting),
    /** Of every body, in view or not. */
    models: [...new Set(shot.poses.map(({ body }) => drawnModelOf(body)))],
    bodies,
    lines: linesOf(setting),
    joints: jointsOf(setting),
    water,
    bake: bakeOf(setting),
    slabs: slabsOf(setting),
    splashes: splashesOf(setting),
    spray: sprayOf(setting, water.tables.whitecaps),
    jug: jugOf(setting),
    probe: probeOf(setting),
  };
}
