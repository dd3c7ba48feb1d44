// One point of a polar: a helmsman holds a heading to the true wind, and the sails trim themselves.
import { RADIANS, clamp, windFrom } from '../../sim/index.js';
import { putHelm } from '../steering.js';
import { TICK, mean, untilSteady } from '../tank/run.js';

/** The helm, in degrees: for each degree off course, for each degree a beat of turning, and each beat that a degree has lasted. */
const [GAIN, DAMPING, TRIMMING, MOST_HELM] = [2, 1.6, 0.15, 20];
/** In beats: for the wind to rise, and in each measurement. */
const [RISING, WINDOW] = [6, 12];
const MOST_WINDOWS = 20;
/** Two measurements agree within this share of the speed. It holds its course within these degrees. */
const [SAME, ON_COURSE] = [0.003, 3];
/** It sets out at this Froude number, or at this share of the wind if that is less. */
const [FIRST_FROUDE, FIRST_SHARE] = [0.33, 0.5];
const STRIDE = 2;

/** Its sails, left to trim themselves. @param {import('../tank/model.js').Model} model */
export const sailsOf = ({ drive }) => drive.sails.map((sail) => ({ ...sail, sheet: undefined }));

/** It is plain data. @param {import('../tank/model.js').Model} model */
export const skipperOf = ({ beat }, haste = 1) => ({ beat: beat / haste, trim: 0 });

/**
 * Steers for +X.
 * @param {import('../../sim/index.js').Body} body @param {ReturnType<typeof skipperOf>} skipper
 * @param {number} yaw In degrees. @param {number} seconds Since the last call.
 */
export function holdCourse(body, skipper, yaw, seconds) {
  const { beat, trim } = skipper;
  skipper.trim = clamp(trim - (TRIMMING * yaw * seconds) / beat, -MOST_HELM, MOST_HELM);
  const helm = skipper.trim - GAIN * yaw + (DAMPING * beat * body.angularVelocity[1]) / RADIANS;
  putHelm(body, clamp(helm, -MOST_HELM, MOST_HELM));
}

/** @param {import('../tank/run.js').Run} run @param {{ wind: number, angle: number }} setting @returns {Promise<import('../api.js').PolarRow>} */
export async function sailingRun(run, setting) {
  const { body, sim, model, haste } = run;
  const first = Math.min(
    FIRST_SHARE * setting.wind,
    FIRST_FROUDE * Math.sqrt(model.settings.gravity * model.length),
  );
  body.set({ sails: sailsOf(model), velocity: [first * haste, 0, 0] });
  const skipper = skipperOf(model, haste);
  function steer() {
    const [{ yaw, roll }, [x, , z]] = [run.attitude(), body.velocity];
    holdCourse(body, skipper, yaw, STRIDE * TICK);
    const leeway = Math.atan2(z, Math.abs(x)) / RADIANS - yaw;
    return [(Math.sign(x) * Math.hypot(x, z)) / haste, roll, leeway, Math.abs(yaw)];
  }
  for (let step = 1; step <= RISING; step++) {
    sim.set({
      air: {
        wind: windFrom(setting.wind, setting.angle).map((part) => (part * haste * step) / RISING),
      },
    });
    await run.record(run.ticksIn(1), steer, STRIDE);
  }
  async function measure() {
    const samples = [steer(), ...(await run.record(run.ticksIn(WINDOW), steer, STRIDE))];
    const [speed, heel, leeway, off] = [0, 1, 2, 3].map((i) =>
      mean(samples.map((each) => each[i])),
    );
    return { speed, heel, leeway, off };
  }
  let lost = 0;
  const { found, steady } = await untilSteady(run, MOST_WINDOWS, measure, (last, now) => {
    lost = now.off > ON_COURSE ? lost + 1 : 0;
    return (
      lost > 4 || (lost === 0 && Math.abs(now.speed - last.speed) < SAME * Math.abs(now.speed))
    );
  });
  const { off, ...figures } = found;
  const trouble = off > ON_COURSE ? 'loses-course' : steady ? undefined : 'unsettled';
  return { ...setting, ...figures, ...run.outcome(trouble) };
}
