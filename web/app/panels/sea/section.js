// The Sea and Water sections.
import {
  announce,
  askedHeightOf,
  control,
  fallsShort,
  measuresOf,
  seaIn,
  settingsIn,
} from '../../../element/index.js';
import { PRESETS, expand } from '../../../sim/index.js';
import {
  choiceButton,
  fold,
  group,
  h,
  only,
  plain,
  section,
  setText,
  toggle,
} from '../../../ui/index.js';
import { words } from '../../words.js';
import { bakePanel } from './bake.js';
import { beachIn, beachPanel } from './beach.js';
import { NEW_SEA, changeSea } from './edits.js';
import { layersPanel } from './layers.js';
import { modelPanel } from './model.js';
import { stormPanel } from './storm.js';
import { isJoined, oneWind } from './one-wind.js';
import { isStill, tankIn, tankPanel } from './tank.js';
import { wallPanel } from './wall.js';
import { waveList } from './wave-list.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */

/** Equal for two seas that differ only as a blend leaves them, or by a bake or their drift. @param {unknown} sea */
const keyOf = (sea) =>
  JSON.stringify(sea, (key, value) =>
    ['phase', 'bake', 'stokesDrift'].includes(key) ? undefined : value,
  );

/** @param {Figure} figure @param {string} preset */
function presetChip(figure, preset) {
  const key = keyOf(expand({ preset }));
  return choiceButton(
    words.PRESET_NAMES[preset],
    () => changeSea(figure, { preset }, NEW_SEA),
    () => keyOf(seaIn(figure)) === key,
  );
}

/** Says so where the sea is lower than it was asked to be. @param {Figure} figure */
function limitNote(figure) {
  const node = h('p', { class: 'note' });
  const height = () => (figure.sim ? measuresOf(figure, figure.sim).height : 0);
  return only(
    () => fallsShort(height(), askedHeightOf(seaIn(figure)) ?? 0),
    plain(node, () =>
      setText(node, words.SEA_PANEL.limited(words.lengthText(height(), figure.view.units))),
    ),
  );
}

/** @param {Figure} figure @param {import('../../shell/notice.js').Notice} notice */
export function seaPanel(figure, notice) {
  /** @type {(label: string, fewWaves: boolean) => import('../../../ui/index.js').Widget} */
  const presets = (label, fewWaves) =>
    group(
      h(
        'div',
        { class: 'chips', role: 'group', 'aria-label': label },
        ...(fewWaves ? [h('span', { class: 'note' }, label)] : []),
      ),
      Object.keys(PRESETS)
        .filter(
          (preset) => fewWaves === (preset !== 'calm' && expand({ preset }).model === 'gerstner'),
        )
        .map((preset) => presetChip(figure, preset)),
    );
  const widgets = [
    presets(words.SEA_PANEL.states, false),
    presets(words.SEA_PANEL.simple, true),
    ...['height', 'period', 'direction'].map((name) => control(figure, name)),
    limitNote(figure),
    stormPanel(figure),
    modelPanel(figure),
    only(
      () => ['calm', 'gerstner'].includes(seaIn(figure).model),
      fold(words.SEA_PANEL.eachWave, [waveList(figure)]),
    ),
    bakePanel(figure, notice),
  ];
  return section(words.SEA_PANEL.title, [
    tankPanel(figure, notice),
    wakesSwitch(figure),
    wallPanel(figure),
    only(() => !isStill(figure), group(h('div'), widgets)),
  ]);
}

/** @param {Figure} figure */
const wakesSwitch = (figure) =>
  toggle(words.SEA_PANEL.wakes, {
    get: () => Boolean(settingsIn(figure)?.physics.wakes),
    set(wakes) {
      figure.sim?.set({ physics: { wakes } });
      announce(figure, 'wakes', wakes);
    },
  });

/** @param {Figure} figure @param {import('../../shell/notice.js').Notice} notice */
export const waterPanel = (figure, notice) =>
  section(words.SEA_PANEL.water, [
    only(() => !tankIn(figure), beachPanel(figure)),
    only(() => !beachIn(figure), control(figure, 'depth')),
    ...['fluid', 'water-density', 'viscosity', 'gravity'].map((name) => control(figure, name)),
    layersPanel(figure, notice),
  ]);

/** @param {Figure} figure */
export const streamsPanel = (figure) =>
  section(words.STREAMS.title, [
    only(() => !tankIn(figure), control(figure, 'current')),
    control(figure, 'breeze'),
    oneWind(figure),
    only(() => !isJoined(figure), plain(h('p', { class: 'note' }, words.STREAMS.about))),
  ]);
