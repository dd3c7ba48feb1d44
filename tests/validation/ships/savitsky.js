// Prisms, against Savitsky's method.
import { prism } from '../hulls.js';
import { DENSITY, GRAVITY, inTank, near, runningTrims, within } from '../tank.js';

const { PI, abs, cos, log10, sqrt, tan } = Math;
const [DEGREE, VISCOSITY] = [PI / 180, 0.00107];

/** The short form, in which every force passes through the centre of mass. */
function savitsky({ mass, beam, deadrise, lcg, speed }) {
  const weight = mass * GRAVITY;
  const froudeSquared = speed ** 2 / (GRAVITY * beam);
  const lift = weight / ((DENSITY / 2) * (speed * beam) ** 2);
  let [flatLift, wetted] = [lift, 1.5];
  for (let i = 0; i < 100; i++) {
    flatLift = lift + 0.0065 * deadrise * flatLift ** 0.6;
    wetted = lcg / beam / (0.75 - 1 / ((5.21 * froudeSquared) / wetted ** 2 + 2.39));
  }
  const perTrim = 0.012 * sqrt(wetted) + (0.0055 * wetted ** 2.5) / froudeSquared;
  const trim = (flatLift / perTrim) ** (1 / 1.1);
  const flat = 0.012 * sqrt(wetted) * trim ** 1.1;
  const slowing = (flat - 0.0065 * deadrise * flat ** 0.6) / (wetted * cos(trim * DEGREE));
  const bottomSpeed = speed * sqrt(1 - slowing);
  const friction = 0.075 / (log10((DENSITY * bottomSpeed * wetted * beam) / VISCOSITY) - 2) ** 2;
  const area = (wetted * beam ** 2) / cos(deadrise * DEGREE);
  const drag =
    weight * tan(trim * DEGREE) +
    ((DENSITY / 2) * bottomSpeed ** 2 * area * friction) / cos(trim * DEGREE);
  const chine = wetted - tan(deadrise * DEGREE) / (2 * PI * tan(trim * DEGREE));
  return { trim, drag, wetted, chine };
}

const towPrism = ({ mass, beam, deadrise, lcg, speed }) =>
  inTank({ air: { wind: null } }, async (sim) => {
    const length = 3 * lcg;
    const body = sim.addBody({
      mesh: await sim.loadMesh(prism(length, beam, deadrise, 0.7 * beam)),
      mass,
      centerOfMass: [lcg, 0.15 * beam, 0],
      gyradii: [0.3 * beam, 0.22 * length, 0.22 * length],
      lock: ['roll'],
    });
    const [{ trim, resistance: drag }] = await runningTrims(body, [speed]);
    return { trim, drag };
  });

/** Each has its beam, its mass over ρB³, and its centre of mass in beams from the transom. */
const LOADINGS = [
  [2, 0.25, 1.1],
  [1, 0.5, 1.6],
  [4, 0.6, 2.2],
];

/** The points within Savitsky's range: 2° of trim or more, at most four beams wet, and wet chines. */
const pointsOf = (deadrise) =>
  LOADINGS.flatMap(([beam, load, lcg]) =>
    [2, 3, 4, 5.5].map((froude) => ({
      deadrise,
      beam,
      mass: load * DENSITY * beam ** 3,
      lcg: lcg * beam,
      speed: froude * sqrt(GRAVITY * beam),
    })),
  ).filter((point) => {
    const { trim, wetted, chine } = savitsky(point);
    return trim >= 2 && wetted <= 4 && chine >= 0;
  });

export const savitskyPrisms = {
  name: 'savitsky',
  title: "Savitsky's prisms",
  validates: 'planing trim and drag, over deadrise, load and speed',
  against: 'A fit to measurements',
  method: `Prisms of 1, 2 and 4 m beam, with masses of 0.5, 0.25 and 0.6 ρB³, have [the resistance trial](trials.md#resistance), with no air, at Froude numbers on the
beam of 2 to 5.5. Only points within Savitsky's range count: a trim of 2° or more, at most four beams wet, and wet chines.
Each row is the worst point for its deadrise.`,
  source: 'Computed by the short form of Savitsky 1964, Marine Technology 1(1), for a smooth hull.',
  async run() {
    const rows = [];
    for (const deadrise of [0, 10, 20, 30]) {
      const pairs = [];
      for (const point of pointsOf(deadrise)) pairs.push([await towPrism(point), savitsky(point)]);
      const worst = (error) => pairs.toSorted((a, b) => abs(error(...b)) - abs(error(...a)))[0];
      const trims = worst((ours, his) => ours.trim - his.trim).map(({ trim }) => trim);
      const drags = worst((ours, his) => ours.drag / his.drag - 1).map(({ drag }) => drag / 1000);
      const name = `Deadrise ${deadrise}°, ${pairs.length} points`;
      rows.push(
        within(`${name}: trim`, ...trims, 1.5, 'degrees'),
        near(`${name}: drag`, ...drags, 0.25, 'kN'),
      );
    }
    return { rows, plots: [] };
  },
};
