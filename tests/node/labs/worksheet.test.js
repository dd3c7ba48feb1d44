import { readFileSync } from 'node:fs';
import { isRight, rightAnswers } from '../../../web/app/labs/answers.js';
import { drawn, sceneFor } from '../../../web/app/labs/mystery.js';
import { worksheetOf } from '../../../web/app/labs/schema.js';

const MYSTERY = { of: 'density', index: 0, min: 300, max: 900 };

test('a name keeps its mystery, so that files from any release can be marked', () => {
  const values = ['Ann', ' a NN', 'Zoë', 'Zoe\u0308', '李明'].map((name) =>
    drawn(MYSTERY, 7, name),
  );
  expect(values).toEqual([624.5, 624.5, 514.9, 514.9, 482.7]);
});

test('names that are nearly alike spread evenly over the range', () => {
  const thirds = [0, 0, 0];
  for (let i = 0; i < 900; i++) thirds[Math.floor((drawn(MYSTERY, 7, `Ann ${i}`) - 300) / 201)]++;
  for (const count of thirds) expect(Math.abs(count - 300)).toBeLessThan(45);
});

test("right answers follow from the student's own values, by Archimedes", async () => {
  const asked = ['density', 'mass', 'weight', 'draft', 'displaced', 'submerged', 'depth'];
  const worksheet = {
    mysteries: [MYSTERY, { of: 'gravity', min: 2, max: 2 }],
    seed: 7,
    questions: [
      ...asked.map((of) => ({ of })),
      { of: 'volume', unit: 'L' },
      { of: 'draft', index: 1 },
      { of: 'displaced', index: 1 },
      { of: 'mass', index: 2 },
    ],
  };
  const bodies = [
    { mesh: { box: [2, 1, 2] }, material: 'oak' },
    { mesh: { box: [1, 1, 1] }, material: 'steel' },
  ];
  const scene = sceneFor({ water: { density: 1000 }, bodies, view: { lab: { worksheet } } }, 'Ann');
  expect(scene.view.lab.hidden).toEqual(['density', 'gravity']);
  const none = undefined;
  expect(await rightAnswers(scene)).toEqual(
    [624.5, 2498, 4996, 0.6245, 2.498, 62.45, none, 4000, none, 1, none].map(
      (value) => value && expect.closeTo(value, 2),
    ),
  );
});

test.each([
  ['672', 'kg/m³', 640, true],
  ['673', 'kg/m³', 640, false],
  ['0.64', 'g/cm³', 640, true],
  ['40', 'lb/ft³', 640, true],
  ['-0.04', 'kg/m³', 0, true],
  ['', 'kg/m³', 0, false],
])('"%s" %s is within 5%% of %d kg/m³: %s', (text, unit, right, passes) => {
  expect(isRight({ unit: 'kg/m³', tolerance: 5 }, { text, unit }, right)).toBe(passes);
});

test('the worksheet in the docs is sound, and a range that a body cannot have is not', () => {
  const page = readFileSync(new URL('../../../docs/labs.md', import.meta.url), 'utf8');
  const worksheet = JSON.parse(/```json\n(.*?)```/s.exec(page)[1]);
  expect(worksheetOf({ worksheet })).toMatchObject(worksheet);
  expect(() => worksheetOf({ worksheet: { mysteries: [{ ...MYSTERY, min: 0 }] } })).toThrow(
    'view.lab.worksheet.mysteries[0].min',
  );
});
