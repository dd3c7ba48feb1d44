// Fixing, joining and winding on the page, and the figure's contacts.
import {
  axeFindings,
  frames,
  hashOf,
  reload,
  sceneOf,
  shareOfColor,
  type,
  useBrowser,
  whenReady,
} from '../helpers.js';

const session = useBrowser();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const choose = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });
const runFor = (page, seconds) => page.evaluate((time) => window.figure.sim.advance(time), seconds);
const raft = (name, x) => ({ name, mesh: { box: [2, 0.5, 1.5] }, position: [x, 0, 0] });
const open = (scene, options) =>
  session.playground(options, hashOf({ sea: { preset: 'gentle' }, ...scene }));
/** The furthest that the two ends of any joint are apart. */
const gapOf = (page) =>
  page.evaluate(() => {
    const { sim, scene } = window.figure;
    const at = ({ body, position }) => sim.bodies[body]?.toWorld(position) ?? position;
    const gaps = scene.joints.map(({ from, to }) =>
      Math.hypot(...at(from).map((along, i) => along - at(to)[i])),
    );
    return Math.max(...gaps);
  });

test('two rafts are hinged, damped, driven and plotted, and hold together whatever the page does', async () => {
  const page = await open({ bodies: [raft('Fore', 0), raft('Aft', 2.4)] });
  await runFor(page, 1);
  await choose(page, 'Joined to', 'Aft');
  await press(page, 'Join');
  const [joint] = (await sceneOf(page)).joints;
  expect(joint).toMatchObject({ kind: 'hinge', from: { body: 0 }, to: { body: 1 } });
  expect(joint.from.position[0]).toBeCloseTo(1.2, 0);
  expect(Math.abs(joint.axis[2])).toBeCloseTo(1, 1);

  await type(page, 'Damping', 500);
  await page.getByRole('checkbox', { name: 'Driven' }).check();
  await type(page, 'Rate', 10);
  await runFor(page, 2);
  await page.getByText(/^Travel 20° · Load .* N · Power .* W$/).waitFor();
  await page.getByRole('checkbox', { name: 'Plot a reading' }).check();
  await choose(page, 'Plot', 'Joint’s travel');
  await page.getByText(/^Now 20/).waitFor();
  await page.getByRole('checkbox', { name: 'Driven' }).uncheck();
  expect(await axeFindings(page)).toEqual([]);

  await choose(page, 'Joint', 'Ball joint');
  await choose(page, 'Joined to', 'The world');
  await choose(page, 'Place', 'Stern');
  await press(page, 'Join');
  await runFor(page, 2);
  await reload(page);
  for (const change of [
    () => press(page, 'Reset'),
    () => page.getByRole('checkbox', { name: 'A tank, with walls' }).check(),
    () => press(page, 'Reset'),
    () => type(page, 'Size', 2.2),
    () => press(page, 'Add a weight'),
    () => press(page, 'Reset'),
  ]) {
    await change();
    expect([`${change}`, await gapOf(page)]).toEqual([`${change}`, expect.closeTo(0, 2)]);
  }

  await press(page, 'Remove hinge to Aft');
  expect((await sceneOf(page)).joints).toHaveLength(1);
  await page.keyboard.press('Control+z');
  expect((await sceneOf(page)).joints).toHaveLength(2);
});

test("Reset takes back a hinge's whole turns", async () => {
  const joint = { kind: 'hinge', from: { body: 0 }, axis: [0, 1, 0], speed: 360 };
  const page = await open({ bodies: [raft('Wheel', 0)], joints: [joint] });
  const travel = () => page.evaluate(() => window.figure.sim.joints[0].travel);
  await runFor(page, 2.25);
  expect(await travel()).toBeCloseTo(810, 0);
  await press(page, 'Reset');
  expect(await travel()).toBeCloseTo(0, 0);
});

test('a fixed body stays put, and a line is wound in, parts, and is whole after Reset', async () => {
  const line = { from: { body: 0 }, to: { position: [0, -6, 0] }, length: 6.5, stiffness: 2e4 };
  const page = await open({ bodies: [raft('Raft', 0)], lines: [line] });
  await runFor(page, 1);
  await page.getByRole('checkbox', { name: 'Fixed in place' }).check();
  await type(page, 'Friction', 0.9);
  await type(page, 'Bounce', 0.4);
  const [{ position }] = (await sceneOf(page)).bodies;
  await type(page, 'Parts at', 5000);
  await press(page, 'Wind in');
  await runFor(page, 5);
  await page.getByText('It has parted.').waitFor();
  expect(await page.getByRole('button', { name: 'Moor', exact: true }).isVisible()).toBe(true);
  await reload(page);
  await press(page, 'Reset');
  const { bodies, lines } = await sceneOf(page);
  expect(bodies[0]).toMatchObject({ fixed: true, friction: 0.9, restitution: 0.4, position });
  expect(lines).toEqual([expect.objectContaining({ ...line, strength: 5000 })]);
  expect([lines[0].broken, lines[0].speed]).toEqual([undefined, undefined]);
});

test('a figure draws joints, and tells of a contact once, but not in a seek', async () => {
  const scene = {
    bodies: [
      { mesh: { box: [2, 1, 2] }, position: [0, 0, 0], fixed: true },
      { mesh: { box: [0.5, 0.5, 0.5] }, position: [0, 1.2, 0] },
      { mesh: { box: [1, 1, 1] }, position: [0, 2, 3] },
    ],
    joints: [{ kind: 'slider', from: { body: 2, position: [0.8, 0, 0] }, limits: [0, 1] }],
    lines: [{ from: { position: [-2, 2, 0] }, to: { position: [-2, 2, 3] }, mass: 9 }],
  };
  const html = `<script src="dist/plimsoll.js"></script><plimsoll-sea scene='${JSON.stringify(scene)}'></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html } });
  const page = await session.open(`${url}a.html`, { draws: 'when asked' });
  await whenReady(page);
  const told = await page.evaluate(async () => {
    const { figure } = window;
    const pairs = [];
    figure.addEventListener('contact', ({ detail: { a, b } }) =>
      pairs.push([a, b].map((body) => figure.sim.bodies.indexOf(body)).sort()),
    );
    for (let i = 0; i < 60; i++) figure.sim.step();
    await figure.seek(0);
    await figure.seek(1);
    return pairs;
  });
  expect(told).toEqual([[0, 1]]);

  const yellow = () => shareOfColor(page, [220, 170, 0], 50);
  const drawn = await yellow();
  await page.evaluate(() => window.figure.sim.joints[0].remove());
  await frames(page);
  expect(drawn).toBeGreaterThan((await yellow()) + 1e-4);
});
