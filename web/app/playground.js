// The playground: a figure, its panels, and the scene that it holds.
import { coverRight, playback } from '../element/index.js';
import { LAUNCH } from '../locale/index.js';
import { SAMPLES } from '../sim/index.js';
import { find, group, plain } from '../ui/index.js';
import { listenForFiles } from './file-drop.js';
import { createLauncher } from './launcher.js';
import { createNotice } from './notice.js';
import { ballastPanel } from './panels/ballast.js';
import { bodyPanel } from './panels/body.js';
import { fleetPanel } from './panels/fleet.js';
import { labPanel } from './panels/lab.js';
import { overlayPanel } from './panels/overlays.js';
import { plotPanel } from './panels/plot.js';
import { probePanel } from './panels/probe.js';
import { sampleShelf } from './panels/samples.js';
import { seaState } from './panels/sea/sea-state.js';
import { seaPanel } from './panels/sea/section.js';
import { sharePanel } from './panels/share.js';
import { stabilityPanel, verdictPanel } from './panels/verdict.js';
import { viewPanel } from './panels/view.js';
import { listenToSheet } from './sheet.js';
import { createSession } from './storage/session.js';

/** @type {import('../sim/index.js').Scene} */
const OPENING = {
  sea: { preset: 'slight' },
  bodies: [
    {
      mesh: { sample: 'boat' },
      name: LAUNCH.boat,
      ...SAMPLES.boat,
      position: [0, 0.5, 0],
      rotation: [0, -0.1, 0, 1],
    },
    { mesh: { sample: 'buoy' }, name: LAUNCH.buoy, ...SAMPLES.buoy, position: [-4.6, 0.2, 1.6] },
  ],
};

export function startPlayground() {
  /** @type {import('../element/index.js').Figure} */
  const figure = find('plimsoll-sea');
  const notice = createNotice(find('main'));
  const launcher = createLauncher(figure, notice);
  const session = createSession(figure, notice, OPENING);

  listenToSheet(find('#more'));
  const widgets = [
    group(find('#first'), [plain(sampleShelf(launcher)), seaState(figure), verdictPanel(figure)]),
    group(find('#sections'), [
      bodyPanel(figure, launcher, notice),
      stabilityPanel(figure),
      ballastPanel(figure),
      seaPanel(figure, notice),
      probePanel(figure),
      plotPanel(figure),
      fleetPanel(figure, notice),
      viewPanel(figure),
      overlayPanel(figure),
      labPanel(figure, notice),
      sharePanel(figure, session, notice),
    ]),
    group(find('main'), [playback(figure, launcher.again)]),
  ];
  function sync() {
    document.body.dataset.units = figure.view.units ?? 'metric';
    for (const widget of widgets) widget.sync();
    document.body.classList.toggle('lab', Boolean(figure.view.lab));
    document.body.classList.toggle('cutaway', (figure.view.staging ?? 'ocean') !== 'ocean');
    const [sea, panel] = [figure, find('#more')].map((node) => node.getBoundingClientRect());
    // On a phone the controls are under the sea, and not beside it.
    coverRight(figure, panel.left > sea.width / 3 ? Math.max(0, sea.right - panel.left) : 0);
  }
  for (const type of ['ready', 'change']) figure.addEventListener(type, sync);
  figure.addEventListener('change', (event) => {
    if (/** @type {CustomEvent} */ (event).detail?.control === 'size' && figure.selected)
      launcher.shelter(figure.selected);
  });
  // Blends, and scripts that drive the figure, change values without an event.
  setInterval(() => document.hidden || sync(), 400);
  figure.addEventListener('pointerdown', () => find('#hint').remove(), { once: true });

  listenForFiles(async (files) => {
    // Scenes are opened first, so that meshes that come with one are added to it.
    const scenes = files.filter(({ name }) => /\.json$/i.test(name));
    for (const file of scenes) await session.openFile(file);
    await launcher.files(files.filter((file) => !scenes.includes(file)));
  });
  sync();
}
