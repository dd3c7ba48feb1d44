import { playback } from '../element/controls.js';
import { LAUNCH } from '../element/text.js';
import { group } from '../element/widgets.js';
import { SAMPLES } from '../sim/scene/catalog.js';
import { PRIVATE } from '../sim/private-key.js';
import { ballastPanel } from './ballast-panel.js';
import { bodyPanel } from './body-panel.js';
import { fleetPanel } from './fleet-panel.js';
import { labPanel, plotPanel } from './lab-panel.js';
import { createLauncher } from './launch.js';
import { createNotice } from './notice.js';
import { overlayPanel } from './overlay-panel.js';
import { plain } from './parts.js';
import { probePanel } from './probe-panel.js';
import { sampleShelf } from './sample-shelf.js';
import { seaPanel } from './sea-panel.js';
import { seaState } from './sea-state.js';
import { sharePanel } from './share-panel.js';
import { listenToSheet } from './sheet.js';
import { stabilityPanel, verdictPanel } from './verdict-panel.js';
import { viewPanel } from './view-panel.js';
import { createWork } from './work.js';

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);

/** @type {import('../sim/api.js').Scene} */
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

/** Hands over files that are chosen or dropped. @param {(files: File[]) => unknown} take */
function listenForFiles(take) {
  /** @type {HTMLInputElement} */
  const picker = find('input[type=file]');
  picker.addEventListener('change', () => {
    take([...(picker.files ?? [])]);
    // So that the same file can be chosen again.
    picker.value = '';
  });
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dragging', type === 'dragover');
      if (type === 'drop') take([...event.dataTransfer.files]);
    });
  }
}

export function startPlayground() {
  /** @type {import('../element/figure.js').Figure} */
  const figure = find('plimsoll-sea');
  const notice = createNotice(find('main'));
  const launcher = createLauncher(figure, notice);
  const work = createWork(figure, notice, OPENING);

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
      sharePanel(figure, work, notice),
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
    const covered = panel.left > sea.width / 3 ? Math.max(0, sea.right - panel.left) : 0;
    if (covered !== figure[PRIVATE].covered) Object.assign(figure[PRIVATE], { covered }).redraw();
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
    for (const file of scenes) await work.openFile(file);
    await launcher.files(files.filter((file) => !scenes.includes(file)));
  });
  sync();
}
