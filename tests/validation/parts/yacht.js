// A yacht under sail, against a velocity prediction program.
import { offsetsHull } from '../hulls.js';
import { KNOT, RADIANS } from '../../../web/sim/index.js';
import { polar } from '../../../web/trials/index.js';
import { ALONE, furthest, inTank, readData } from '../tank.js';

const { abs, sin } = Math;
const YD41 = readData('yd41');

/** A canoe body with the YD-41's waterline length, beam and draft, and a wide stern. Its waterline is at y = 0. */
function canoeBody() {
  const { length, beam, canoeDraft } = YD41;
  const x = Array.from({ length: 33 }, (_, i) => length * (-0.54 + (1.05 * i) / 32));
  const y = [-0.4, -0.37, -0.32, -0.25, -0.17, -0.08, 0, 0.15, 0.35, 0.6, 0.9, 1.2];
  const keel = x.map((at) => -canoeDraft * (1 - abs((2 * at) / length) ** 2));
  const halfBreadth = x.map((at, i) => {
    const along = at / length + 0.1;
    const deck = 2.1 * (1 - (along > 0 ? (along / 0.612) ** 2 : 0.18 * (along / 0.44) ** 2));
    const fullness = Math.log(beam / 4.2) / Math.log(1 - (1 - canoeDraft / 1.6) ** 3.2);
    return y.map((height) =>
      height > keel[i]
        ? deck * (1 - (1 - (height - keel[i]) / (1.2 - keel[i])) ** 3.2) ** fullness
        : 0,
    );
  });
  return offsetsHull({ x, y, halfBreadth, keel });
}

/** Its centre of mass is as high as gives the YD-41's righting arm at 20°. */
export async function launchYacht(sim) {
  const { mass, keel, rudder, main, jib, gz } = YD41;
  const mesh = await sim.loadMesh(canoeBody());
  const boat = sim.addBody({ mesh, density: 1, centerOfMass: [0, 0, 0], position: [0, 0, 0] });
  const [middle] = boat.centerOfBuoyancy;
  boat.set({ mass, centerOfMass: [middle, 0, 0], gyradii: [1.9, 2.8, 3.1] });
  const height = (boat.stabilityCurve([20])[0].gz - gz[2][1]) / sin(20 * RADIANS);
  const fin = (at, top, [root, tip, span]) => ({
    position: [at, top - span / 2, 0],
    span: [0, -span, 0],
    chord: (root + tip) / 2,
  });
  const sail = (at, foot, [luff, boom]) => ({
    position: [at, foot, 0],
    height: luff,
    area: (luff * boom) / 2,
  });
  boat.set({
    centerOfMass: [middle, height, 0],
    position: [0, height, 0],
    foils: [fin(-5.2, -0.1, rudder), fin(0.3, -0.4, keel)],
    sails: [sail(0.9, 2.5, main), sail(0.9 + jib[1], 1.3, jib)],
  });
  return boat;
}

export const yacht = {
  name: 'yacht',
  title: "A yacht's polar",
  validates: 'sails, a keel, a rudder and a hull together',
  against: 'A prediction program',
  method: `The hull is drawn to the YD-41's waterline length, beam, draft and mass, and has its righting arm at 20°. Its keel and rudder are foils, and its main and jib are the
triangles of its rig, which trim themselves and are never reefed. It has [the polar trial](trials.md#polar). Further off the wind the real boat sets a spinnaker.`,
  source: YD41.source,
  async run() {
    const plots = [];
    for (const [wind, reference] of Object.entries(YD41.polar)) {
      const ours = await inTank({}, async (sim) => {
        const angles = reference.map(([angle]) => angle);
        const rows = await polar(await launchYacht(sim), {
          ...ALONE,
          winds: [Number(wind)],
          angles,
        });
        return rows.map(({ angle, speed }) => [angle, speed / KNOT]);
      });
      plots.push({
        title: `In ${wind} m/s`,
        axes: ['True wind angle (degrees)', 'Speed (knots)'],
        ours,
        reference,
      });
    }
    return { rows: plots.map((plot) => furthest(plot.title, plot, 0.15)), plots };
  },
};
