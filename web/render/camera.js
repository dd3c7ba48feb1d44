// An orbiting camera that frames and follows the bodies, in whatever the author and the reader leave free.
import {
  CAMERA,
  add,
  clamp,
  norm,
  radiusOf,
  seaSummary,
  specOf,
  subtract,
  tiedTo,
} from '../sim/index.js';
import { boundingSphere } from './bounding-sphere.js';
import { SPREAD } from './lens.js';
import { rigOf } from './reading/rig.js';
import { stagingOf, vesselOf } from './vessel.js';

/** @typedef {import('../sim/index.js').Vector} Vector */

export const DEFAULT_AZIMUTH = 75;
const DEFAULT_ELEVATION = 12;
/** From behind a body that is driven: the elevation, how much further off, and how quickly it swings round, in 1/s. */
const CHASE = { elevation: 15, distance: 1.1, rate: 1.6 };
/** A tow lies astern, so it is seen from the quarter, this many degrees round. */
const QUARTER = 60;
/** Bodies share the picture while they are within so many of their radii: those that are free, and those in tow. */
const [NEAR, NEAR_IN_TOW] = [3.5, 15];

/** A tall rig needs less room round it than a hull, so it counts for this share of its radius. It is chased from nearer and lower, against the sky. */
const RIG = { share: 0.8, elevation: 9, distance: 0.9 };

/** @param {import('../sim/index.js').Body} body @param {import('../sim/index.js').View} view */
const isDriven = (body, { controls = [] }) =>
  (controls.includes('helm') && specOf(body).motor) ||
  (controls.includes('sail') && specOf(body).sails);

export class Camera {
  /** What has been chosen, as a scene stores it. @type {import('../sim/index.js').Camera} */
  chosen = {};
  /** @type {import('./lens.js').Orbit} */
  orbit = {
    target: [0, 0, 0],
    distance: 20,
    azimuth: DEFAULT_AZIMUTH,
    elevation: DEFAULT_ELEVATION,
  };
  /** @type {import('./lens.js').Margins} */
  margins = { top: 0, right: 0, bottom: 0 };
  #placed = false;
  /** After another body or staging is chosen, it goes all the way there, and quickly. */
  hurried = false;
  /** @type {unknown[]} */
  #attended = [];
  /** Where the driven body was in the last frame. @type {number[] | undefined} */
  #chased;

  /** @param {import('../sim/index.js').Camera} [chosen] */
  reset(chosen = {}) {
    this.chosen = { ...chosen };
    this.#placed = false;
  }

  /** It turns only in ways that the present staging shows. @param {number} across @param {number} up In degrees. */
  turn(across, up) {
    const staging = this.#attended[1] ?? 'ocean';
    if (staging === 'side') return;
    this.chosen.azimuth = (this.orbit.azimuth + across) % 360;
    this.chosen.elevation = clamp(this.orbit.elevation + up, staging === 'ocean' ? -40 : 0, 88);
    Object.assign(this.orbit, { azimuth: this.chosen.azimuth, elevation: this.chosen.elevation });
  }

  /** @param {number} factor */
  zoom(factor) {
    const { min = 0, max = 0 } = CAMERA.fields.distance;
    this.chosen.distance = this.orbit.distance = clamp(this.orbit.distance * factor, min, max);
  }

  /**
   * Moves towards new margins, and returns whether it still has some way to go.
   * @param {import('./lens.js').Margins} wanted @param {number} seconds
   */
  makeRoom(wanted, seconds) {
    const sides = /** @type {const} */ (['top', 'right', 'bottom']);
    const far = sides.some((side) => Math.abs(wanted[side] - this.margins[side]) > 0.002);
    const kept = far && this.#placed ? Math.exp(-8 * seconds) : 0;
    for (const side of sides)
      this.margins[side] = wanted[side] + kept * (this.margins[side] - wanted[side]);
    return kept > 0;
  }

  /** Moves as far as a driven body has, so that speed leaves no lag. @param {number[]} [position] */
  #keepUp(position) {
    const [x, , z] = position && this.#chased ? subtract(position, this.#chased) : [0, 0, 0];
    this.orbit.target = add(this.orbit.target, [x, 0, z]);
    this.#chased = position;
  }

  /**
   * Moves towards the framing that it wants.
   * @param {import('../sim/index.js').Sim} sim
   * @param {object} state
   * @param {import('../sim/index.js').Body} [state.selected]
   * @param {import('../sim/index.js').View} state.view
   * @param {import('../sim/index.js').Pose[]} state.poses
   * @param {number} state.seconds Since the last frame.
   * @param {number} [state.aspect] The picture's width over its height.
   * @param {boolean} [state.still] Whether the figure is paused, so that nothing is to glide.
   * @returns {boolean} Whether it still has some way to go.
   */
  follow(sim, { selected, view, poses, seconds, aspect = 1, still }) {
    const { orbit, chosen } = this;
    const [staging, vessel, { follow = true }] = [stagingOf(sim, view), vesselOf(sim), view];
    const open = staging === 'ocean';
    const driven = selected && follow && isDriven(selected, view) ? selected : undefined;
    if (selected !== this.#attended[0]) this.#chased = undefined;
    // A bench is long and low, so it can use a wide picture's width.
    const stretch = vessel?.table ? clamp(aspect, 1, 2) / 1.1 : 1;
    const attended = [selected, staging, driven, stretch];
    this.hurried ||= attended.some((part, i) => part !== this.#attended[i]);
    this.#attended = attended;
    const convoy = driven ? tiedTo(driven) : [];
    const quarter = convoy.length > 1 ? QUARTER : 0;
    const chase = driven && specOf(driven).sails ? RIG : CHASE;
    const elevation =
      chosen.elevation ?? (!open ? 18 : driven ? chase.elevation : DEFAULT_ELEVATION);
    const above = open && elevation > 0;
    const sea = seaSummary(sim);
    // From above, a sinker is watched from the surface. Bodies that have drifted far from the chosen one are let go.
    const lowest = elevation < 0 ? -Infinity : -sea.reach;
    const balls = poses.map(({ body, position }) => {
      const { radius, lift } = rigOf(body);
      return {
        body,
        position: [position[0], Math.max(position[1], lowest) + lift, position[2]],
        radius,
        lift,
      };
    });
    const main = balls.find(({ body }) => body === selected) ?? balls[0];
    const near = balls.filter(({ body, position, radius }) => {
      const apart = norm(subtract(position, main.position)) / (main.radius + radius);
      return driven
        ? convoy.includes(body) && apart < NEAR_IN_TOW
        : radius < 12 * main.radius && apart < NEAR;
    });
    const group =
      vessel ??
      (main
        ? boundingSphere(near)
        : { position: orbit.target, radius: Math.max(4, 3 * sea.height) });
    const fitted =
      Math.max(
        vessel ? 0 : 1.75 * (main ? Math.max(radiusOf(main.body), RIG.share * main.radius) : 0),
        (1.02 * group.radius) / stretch,
      ) / SPREAD;
    const distance =
      chosen.distance ??
      (this.#placed && !follow
        ? orbit.distance
        : (driven ? chase.distance : open ? 1 : 0.95) * fitted);
    // Zoomed in closer than the group, it is the chosen body that stays in the picture.
    const subject = main && distance < 0.7 * fitted ? main.position : group.position;

    // The camera holds its height while the subject stays in view, so that heave is seen as heave.
    // A tank's block fills more of the picture, and would be cut.
    const slack = (staging === 'tank' ? 0.08 : 0.2) * distance;
    const height = above ? 0.07 : open ? Math.max(-0.06, 0.07 + 0.015 * elevation) : -0.035;
    const level = vessel
      ? subject[1] + 0.03 * distance
      : clamp(
          Math.max(height * distance, above ? RIG.share * (main?.lift ?? 0) : -Infinity),
          subject[1] - slack,
          subject[1] + slack,
        );
    const wanted = this.#placed && !follow ? orbit.target : [subject[0], level, subject[2]];
    const target = chosen.target ?? wanted;
    this.#keepUp(driven && !chosen.target ? main.position : undefined);
    const gap = norm(subtract(target, orbit.target)) / distance;
    const glides = this.#placed && !(this.hurried && still);
    const ease = (/** @type {number} */ rate) =>
      glides ? 1 - Math.exp(-(rate + (this.hurried ? 3 : 0)) * seconds) : 1;
    orbit.target = add(orbit.target, subtract(target, orbit.target), ease(0.5 + 14 * gap));
    const zoom = Math.log(distance / orbit.distance);
    orbit.distance *= Math.exp(zoom * ease(chosen.distance ? 8 : 0.3 + 5 * Math.abs(zoom)));
    const astern = open && driven && ((driven.heading + quarter - orbit.azimuth + 720) % 360) - 180;
    const swung =
      typeof astern === 'number' ? (orbit.azimuth + astern * ease(CHASE.rate)) % 360 : undefined;
    orbit.azimuth = chosen.azimuth ?? swung ?? (open ? DEFAULT_AZIMUTH : 68);
    orbit.elevation = staging === 'side' ? 0 : open ? elevation : Math.max(0, elevation);
    if (staging === 'side') orbit.azimuth = 90;
    this.hurried &&= glides && (gap > 0.02 || Math.abs(zoom) > 0.02);
    const moving = glides && (gap > 0.1 || Math.abs(zoom) > (chosen.distance ? 0.001 : 0.15));
    this.#placed = true;
    return moving;
  }
}
