import { CASES } from '../../validation/index.js';

test.each(CASES)('the $name case keeps within the bounds of its reference', async ({ run }) => {
  const { rows } = await run({ thorough: false });
  expect(rows).not.toHaveLength(0);
  expect(rows.filter((row) => !row.passes)).toEqual([]);
});
