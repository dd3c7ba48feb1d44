import { importMesh } from '../../../web/sim/import/index.js';
import { checkImport, dice, mutators } from '../../fuzz/mutants.js';

test.each(['gltf', '3mf', 'zip'])('a damaged %s gives a solid or a refusal', async (target) => {
  const [mutant, random] = [(await mutators())[target], dice(21)];
  for (let i = 0; i < 200; i++)
    await expect(checkImport(importMesh, mutant(random))).resolves.toBeUndefined();
});
