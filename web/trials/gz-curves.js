// The righting arm against heel, to each side.
import { downfloodingOf, sizeOf, uprightOf } from '../sim/index.js';

/** In degrees. */
export const HEEL_STEP = 5;

/**
 * To starboard and then to port: `points` of heel and GZ, and the heel at which it `floods`, if it does.
 * There is one curve if those are alike, and none for a body that sinks.
 * @param {import('../sim/index.js').Sim} sim @param {import('../sim/index.js').Body} body
 */
export function gzCurvesOf(sim, body) {
  if (!uprightOf(sim, body).floats) return [];
  const heels = Array.from({ length: 180 / HEEL_STEP + 1 }, (_, i) => i * HEEL_STEP);
  const [starboard, port] = [1, -1].map((side) =>
    body.stabilityCurve(heels.map((heel) => side * heel)).map(({ gz }, i) => [heels[i], gz]),
  );
  // Upright, the sign is that of a heel towards +Z.
  port[0][1] *= -1;
  const grain = 1e-3 * sizeOf(body);
  const alike = starboard.every(
    ([, gz], i) => i % (heels.length - 1) === 0 || Math.abs(gz - port[i][1]) < grain,
  );
  const curves = [starboard, port].map((points, i) => {
    const { heel, sinks } = downfloodingOf(body, i ? -180 : 180);
    return { points, floods: heel < Infinity ? { heel, sinks } : undefined };
  });
  const [one, other] = curves.map(({ floods }) => floods?.heel ?? 360);
  return alike && Math.abs(one - other) < 1 ? curves.slice(0, 1) : curves;
}
