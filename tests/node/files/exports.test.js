import { createHash } from 'node:crypto';
import { EXPORTS, exportFile } from '../../files/cases.js';
import { box, toBinaryStl } from '../../meshes.js';
import { createSim } from '../helpers.js';

test.each(EXPORTS)(
  '$file has its volume and its notes, also once it is saved',
  async ({ file, options, volume, repairs, savedFiles }) => {
    const sim = await createSim();
    sim.addBody({ mesh: await sim.loadMesh(exportFile(file), options) });
    const scene = JSON.parse(JSON.stringify(sim));
    for (const { bodies } of [sim, await createSim(scene)]) {
      expect(bodies[0].mesh.volume / volume).toBeCloseTo(1, 9);
      expect(bodies[0].mesh.repairs.map(({ kind }) => kind)).toEqual(repairs);
    }
    if (savedFiles) expect(Object.keys(scene.bodies[0].mesh.files)).toEqual(savedFiles);
  },
);

const counting = (count) => {
  const file = toBinaryStl(box());
  file.writeUInt32LE(count, 80);
  return file;
};

describe.each([1, 11, 12])('a binary STL file of 12 triangles that claims %i', (count) => {
  test.each([
    ['nothing', Buffer.alloc(0)],
    ['a line end', Buffer.from('\r\n')],
    ['zeroes', Buffer.alloc(500)],
    ['ones', Buffer.alloc(500, 0xff)],
    ['a note', Buffer.from('A BAD CAFE 0123456789 '.repeat(9))],
    ['other data', createHash('shake256', { outputLength: 500 }).digest()],
  ])('is read whole, and no further, with %s after it', async (_, tail) => {
    const mesh = await (await createSim()).loadMesh(Buffer.concat([counting(count), tail]));
    expect(mesh).toMatchObject({ volume: 6, triangles: 12, repairs: [] });
  });
});
