// However an open hull is simplified, the sea comes in over its rim and nowhere lower.
import fc from 'fast-check';
import { createSim } from '../helpers.js';

const row = (count, at) => Array.from({ length: count + 1 }, (_, i) => at(i, i / count));
const [STATIONS, AROUND] = [20, 12];

/**
 * Its keel is at y = 0, and its rim is lowest at each end, a third of a wall under its depth. The
 * triangles that close the ends overlap, as those of a carelessly divided polygon do.
 */
function openHull({ length, beam, depth, wall, floor = wall, bilge, bow, transom }) {
  const positions = row(STATIONS, (station, share) => {
    const u = 2 * share - 1;
    const half = (beam / 2) * Math.max(0.02, 1 - (u > 0 ? 1 : 1 - transom) * Math.abs(u) ** bow);
    const keel = 0.3 * depth * u ** 4;
    const section = (width, bottom) =>
      row(AROUND, (_, v) => {
        const [down, out] = [Math.cos, Math.sin]
          .map((wave) => wave((v - 0.5) * Math.PI))
          .map((part) => Math.sign(part) * Math.abs(part) ** (2 / bilge));
        return [(u * length) / 2, bottom + (depth - bottom) * (1 - down), width * out];
      });
    const decked = station === 0 || station >= STATIONS - 1;
    const inside = decked ? depth - wall / 3 : keel + floor;
    return [section(half, keel).reverse(), section(Math.max(half - wall, half / 2), inside)];
  }).flat(3);
  const ring = 2 * AROUND + 2;
  const sides = row(STATIONS - 1, (station) =>
    row(ring - 1, (i) => {
      const [a, b] = [i, (i + 1) % ring].map((place) => station * ring + place);
      return [a, b, b + ring, a, b + ring, a + ring];
    }),
  );
  const ends = [0, STATIONS].map((station) =>
    row(AROUND - 1, (i) => {
      const quad = [i, i + 1, ring - 2 - i, i, ring - 2 - i, ring - 1 - i];
      return (station ? quad : quad.reverse()).map((place) => station * ring + place);
    }),
  );
  return { positions, indices: [sides, ends].flat(3) };
}

async function expectWatertight(sim, shape, triangles) {
  const mesh = await sim.loadMesh(openHull(shape), { triangles });
  const body = sim.addBody({ mesh, density: 500 });
  const draft = shape.depth / 10;
  const rim = draft + body.hydrostatics({ draft }).freeboard;
  body.remove();
  expect(Math.abs(rim - (shape.depth - shape.wall / 3))).toBeLessThan(0.05 * shape.depth);
}

test.each([undefined, 950, 400])('a barge keeps its rim at %s triangles', async (triangles) => {
  const size = { length: 60, beam: 11, depth: 4, wall: 0.8, floor: 0.5 };
  await expectWatertight(await createSim(), { ...size, bilge: 12, bow: 14, transom: 1 }, triangles);
});

test('so does any open hull, at any budget', async () => {
  const sim = await createSim();
  const between = (least, most) =>
    fc.noBias(fc.integer({ min: 0, max: 1000 })).map((n) => least + ((most - least) * n) / 1000);
  const shapes = fc.record({
    length: fc.constant(10),
    beam: between(1.5, 5),
    depth: between(0.6, 1.5),
    wall: between(0.01, 0.14),
    bilge: between(1.5, 12),
    bow: between(2, 14),
    transom: between(0, 1),
  });
  await fc.assert(
    fc.asyncProperty(shapes, between(200, 1080).map(Math.round), (shape, triangles) =>
      expectWatertight(sim, shape, triangles),
    ),
    { seed: 1, numRuns: 12, endOnFailure: true },
  );
});
