// A body's answers for still water. None of them moves it.
import { PRIVATE } from './private-key.js';
import { withBallast } from './mass.js';
import { add, rotate, subtract } from './vectors.js';
import { vectorAt } from './wasm/instance.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./api.js').Quaternion} Quaternion */

const UPRIGHT = [0, 0, 0, 1];
const ANSWER_DOUBLES = 19;
const MAX_POSES = 64;
const [FIXED, TRIMMING, FREE] = [0, 2, 3];
const HALF_DEGREE = Math.PI / 360;

/**
 * @param {Body} body @param {ArrayLike<number>} rotation
 * @param {number} [freedom] Without it, the resting poses are asked for.
 * @param {import('./mass.js').Weight} [weight]
 */
function ask(body, rotation, freedom, weight = body[PRIVATE].weight) {
  const { host, spec, hull } = body[PRIVATE];
  const { core, scene } = host;
  const { scale } = body;
  const volume = weight.mass / (scene.water.density * scale * scale * scale);
  const values = [
    ...vectorAt(weight.center, 0),
    volume,
    Number(spec.open ?? 0),
    ...Array.from(rotation),
  ];
  const question = core.pass(values, MAX_POSES * ANSWER_DOUBLES);
  const out = question + 8 * values.length;
  if (freedom !== undefined) core.calls.hull_float(hull, question, freedom, out);
  const length = freedom === undefined ? core.calls.hull_poses(hull, question, out) : 1;
  return Array.from({ length }, (_, i) => {
    const answer = core.doubles(out + 8 * i * ANSWER_DOUBLES, ANSWER_DOUBLES);
    const [floats, swamped, holdsAir, freeboard, level, bottom, , under, x, y, z, area, xx, , zz] =
      answer.subarray(4);
    /** @param {number} moment */
    const metacentric = (moment) => scale * (y + (floats ? moment / under : 0));
    return {
      rotation: /** @type {Quaternion} */ ([...answer.subarray(0, 4)]),
      /** The centre of buoyancy, from the centre of mass in world axes. */
      arm: [x * scale, y * scale, z * scale],
      swamped: Boolean(swamped),
      holdsAir: Boolean(holdsAir),
      figures: {
        floats: Boolean(floats),
        draft: scale * (level - bottom),
        freeboard: scale * freeboard,
        displacedVolume: under * scale * scale * scale,
        waterplaneArea: floats ? area * scale * scale : 0,
        kb: scale * (y - bottom),
        kg: -scale * bottom,
        gm: metacentric(zz),
        gmLongitudinal: metacentric(xx),
      },
    };
  });
}

/** @param {Body} body */
export const hydrostatics = (body) => ask(body, UPRIGHT, FIXED)[0].figures;

/** The same at any attitude, and whether a rim is under water there. @param {Body} body @param {ArrayLike<number>} rotation */
export function flotationOf(body, rotation) {
  const [{ figures, swamped, holdsAir }] = ask(body, rotation, FIXED);
  return { ...figures, swamped, holdsAir };
}

/** @param {Body} body @param {number[]} heels */
export const stabilityCurve = (body, heels) =>
  heels.map((heel) => {
    const half = heel * HALF_DEGREE;
    const [{ rotation, arm }] = ask(body, [Math.sin(half), 0, 0, Math.cos(half)], TRIMMING);
    const [x, y] = rotate(rotation, [1, 0, 0]);
    return { heel, gz: heel < 0 ? -arm[2] : arm[2], trim: Math.atan2(y, x) / (2 * HALF_DEGREE) };
  });

/** @param {Body} body */
export const restingPoses = (body) =>
  ask(body, UPRIGHT).map(({ rotation, figures }) => ({ rotation, draft: figures.draft }));

/**
 * The least ballast on the keel that floats the body upright and level, with a metacentric height
 * of 3% of its beam. It is null where none is needed or the body sinks anyway, and its mass is
 * Infinity where none will do.
 * @param {Body} body
 * @returns {{ mass: number, position?: import('./api.js').Vector } | null}
 */
export function ballastAdvice(body) {
  const { weight } = body[PRIVATE];
  const { scale } = body;
  const [low, high] = body.mesh.bounds;
  const size = subtract(high, low);
  const [{ figures, swamped }] = ask(body, UPRIGHT, FIXED);
  // A nudge, so that it does not stay on an unstable balance.
  const [rest] = ask(body, [0.01, 0, 0.007, 1], FREE);
  const upright = rotate(rest.rotation, [0, 1, 0])[1] > 0.996 && rest.swamped === swamped;
  if (!figures.floats || (upright && figures.gm > 0)) return null;

  for (let share = 0.005; share < 1e5; share *= 1.06) {
    const mass = Number((share * weight.mass).toPrecision(2));
    const keel = add(weight.center, [0, low[1] + 0.04 * size[1] - weight.center[1], 0]);
    const [trial] = ask(body, UPRIGHT, FIXED, withBallast(weight, [{ mass, position: keel }]));
    const { floats, freeboard, gm, gmLongitudinal } = trial.figures;
    if (!floats || trial.swamped !== swamped || freeboard < 0.02 * scale * size[1]) break;
    // Moving the ballast sideways brings G over B, and changes neither's height.
    const position = add(
      keel,
      [trial.arm[0], 0, trial.arm[2]],
      (weight.mass + mass) / (mass * scale),
    );
    const aboard = position.every((value, i) => value >= low[i] && value <= high[i]);
    if (aboard && Math.min(gm, gmLongitudinal) >= 0.03 * scale * Math.min(size[0], size[2]))
      return { mass, position };
  }
  return { mass: Infinity };
}
