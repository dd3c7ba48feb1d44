// The playground: a figure, its panels, and the scene that it holds.
import { announcedIn, fitHelm, playback } from '../element/index.js';
import { SAMPLES } from '../sim/index.js';
import { find, group, h, plain, setText } from '../ui/index.js';
import { createArrivals } from './bodies/arrivals.js';
import { createLauncher } from './bodies/launcher.js';
import { unitsQuestions } from './bodies/units-question.js';
import { timeControls } from './history/controls.js';
import { createHistory } from './history/history.js';
import { ballastPanel } from './panels/ballast.js';
import { bodyList } from './panels/body-list.js';
import { bodyPanel } from './panels/body.js';
import { fleetPanel } from './panels/fleet.js';
import { jointsPanel } from './panels/joints.js';
import { labPanel } from './panels/lab.js';
import { languagePanel } from './panels/language.js';
import { linesPanel } from './panels/lines.js';
import { assumedLoading } from './panels/loading.js';
import { overlayPanel } from './panels/overlays.js';
import { plotPanel } from './panels/plot.js';
import { probePanel } from './panels/probe.js';
import { sampleShelf } from './panels/samples.js';
import { airPanel } from './panels/sea/air.js';
import { seaState } from './panels/sea/sea-state.js';
import { seaPanel, streamsPanel, waterPanel } from './panels/sea/section.js';
import { sharePanel } from './panels/share.js';
import { remedies, stabilityPanel, verdictPanel } from './panels/verdict.js';
import { viewPanel } from './panels/view.js';
import {
  benchBar,
  benchButton,
  benchSample,
  instrumentsPanel,
  unknownsPanel,
  unlessUnknown,
} from './shell/bench.js';
import { boatControls } from './shell/boat-controls.js';
import { listenForFiles } from './shell/file-drop.js';
import { watchFreePart } from './shell/free-part.js';
import { keepFocus } from './shell/keep-focus.js';
import { createNotice } from './shell/notice.js';
import { holdSheetUnder, listenToSheet } from './shell/sheet.js';
import { tabs } from './shell/tabs.js';
import { undoNotice } from './shell/undo-notice.js';
import { createSession } from './storage/session.js';
import { trialsPanel } from './trials/panel.js';
import { chooseLanguage, words } from './words.js';

/** @returns {import('../sim/index.js').Scene} */
const opening = () => ({
  sea: { preset: 'slight' },
  physics: { wakes: true },
  bodies: [
    {
      mesh: { sample: 'boat' },
      name: words.LAUNCH.boat,
      ...SAMPLES.boat,
      position: [0, 0.5, 0],
      rotation: [0, 0.98, 0, 0.2],
    },
    {
      mesh: { sample: 'buoy' },
      name: words.LAUNCH.buoy,
      ...SAMPLES.buoy,
      position: [-5.6, 0.2, -2],
    },
  ],
  // The waves would carry both away. The buoy is chained to an anchor, and the boat lies to the buoy.
  lines: [
    {
      from: { body: 1, position: [0, 0, 0] },
      to: { position: [-10, -8, -4] },
      length: 11,
      weight: 40,
      stiffness: 4000,
      damping: 1500,
    },
    {
      from: { body: 0, position: [3, 1.1, 0] },
      to: { body: 1, position: [0, 0.6, 0] },
      length: 3.6,
      stiffness: 3000,
      damping: 1500,
    },
  ],
});

/** @param {() => Promise<import('../element/index.js').Trials>} loadTrials */
export async function startPlayground(loadTrials) {
  /** @type {import('../element/index.js').Figure} */
  const figure = find('plimsoll-sea');
  // Out of sight, the figure waits for its scene and does not start on its default one.
  figure.style.display = 'none';
  await chooseLanguage(navigator.languages);
  figure.setAttribute('alt', words.PAGE.alt);
  find('aside').setAttribute('aria-label', words.PAGE.controls);
  const notice = createNotice(find('#notices'));
  const launcher = createLauncher(figure, notice);
  // What follows from a change has happened by the time that the session saves it.
  const questions = unitsQuestions(figure, launcher);
  // The helm answers a change before the history records it.
  fitHelm(figure);
  const history = createHistory(figure);
  const offerUndo = undoNotice(figure, notice, history);
  const session = createSession(figure, notice, opening());

  const [righting, inCard, inTab] = [remedies(figure), h('div'), h('div')];
  const widgets = [
    righting,
    group(find('#first'), [
      plain(sampleShelf(launcher, benchSample(session))),
      seaState(figure),
      benchBar(figure),
      benchButton(figure, session),
    ]),
    group(find('#sections'), [
      bodyList(figure, launcher),
      tabs({
        build: [
          unknownsPanel(figure),
          unlessUnknown(figure, [
            bodyPanel(figure, launcher, offerUndo),
            ballastPanel(figure, inTab),
            linesPanel(figure, notice),
            jointsPanel(figure, notice),
          ]),
          fleetPanel(figure, notice),
        ],
        waves: [
          seaPanel(figure, notice),
          streamsPanel(figure),
          waterPanel(figure, notice),
          airPanel(figure, launcher),
        ],
        measure: [
          instrumentsPanel(figure),
          unlessUnknown(figure, [stabilityPanel(figure)]),
          plotPanel(figure),
          probePanel(figure),
        ],
        trials: [trialsPanel(figure, loadTrials, notice)],
        look: [viewPanel(figure), overlayPanel(figure), languagePanel(session)],
        share: [sharePanel(figure, session, notice), labPanel(figure, notice)],
      }),
    ]),
    group(find('#verdict'), [assumedLoading(figure), verdictPanel(figure, inCard)]),
    group(find('#notices'), [questions]),
    group(find('#foot'), [
      ...boatControls(figure, notice, offerUndo, playback(figure, launcher.again)),
      timeControls(figure, history, notice),
    ]),
  ];
  function sync() {
    document.body.dataset.units = figure.view.units ?? 'metric';
    const slot = find('#sections').hidden ? inCard : inTab;
    if (righting.node.parentNode !== slot) slot.append(righting.node);
    for (const widget of widgets) widget.sync();
  }
  listenToSheet(find('#more'), find('#sections'), sync);
  holdSheetUnder(find('aside'), find('.time'));
  watchFreePart(figure);
  keepFocus();
  for (const type of ['ready', 'change']) figure.addEventListener(type, sync);
  /** They were of a value for another scene or another body. */
  function dropRefusals() {
    for (const node of document.querySelectorAll('.complaint')) setText(node, '');
  }
  figure.addEventListener('ready', dropRefusals);
  figure.addEventListener('change', (event) => {
    const { control } = announcedIn(event);
    if (control === 'size' && figure.selected) launcher.shelter(figure.selected);
    if (['body', 'selected', 'reset'].includes(control)) dropRefusals();
  });
  // Blends, and scripts that drive the figure, change values without an event.
  setInterval(() => document.hidden || sync(), 400);
  figure.addEventListener('pointerdown', () => find('#hint')?.remove(), { once: true });

  const floatFiles = createArrivals(figure, launcher, notice);
  listenForFiles(async (files, folders) => {
    // Scenes are opened first, so that meshes that come with one are added to it.
    const scenes = files.filter(({ name }) => /\.json$/i.test(name));
    for (const file of scenes) await session.openFile(file);
    await floatFiles(
      files.filter((file) => !scenes.includes(file)),
      folders,
    );
  });
  sync();
}
