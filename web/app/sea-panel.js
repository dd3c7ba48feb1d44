import { CONTROL_MAKERS, titled } from '../element/controls.js';
import { h } from '../element/dom.js';
import { SEA_CONTROLS, seaIn } from '../element/sea-controls.js';
import { SEA_PANEL } from '../element/text.js';
import { group, only } from '../element/widgets.js';
import { PRESETS } from '../sim/scene/catalog.js';
import { expand } from '../sim/scene/seas.js';
import { bakePanel } from './bake-panel.js';
import { beachIn, beachPanel } from './beach-panel.js';
import { modelPanel } from './model-panel.js';
import { button, plain, section } from './parts.js';
import { NEW_SEA, changeSea } from './sea-fields.js';
import { stormPanel } from './storm-panel.js';
import { waveList } from './wave-list.js';

/** @typedef {import('../element/figure.js').Figure} Figure */

/** Equal for two seas that differ only as a blend leaves them. @param {unknown} sea */
const keyOf = (sea) => JSON.stringify(sea, (key, value) => (key === 'phase' ? undefined : value));

/** @param {Figure} figure @param {string} preset */
function presetChip(figure, preset) {
  const node = button(titled(preset), () => changeSea(figure, { preset }, NEW_SEA));
  const key = keyOf(expand({ preset }));
  return plain(node, () => node.setAttribute('aria-pressed', `${keyOf(seaIn(figure)) === key}`));
}

/** @param {Figure} figure @param {import('./notice.js').Notice} notice */
export function seaPanel(figure, notice) {
  /** @type {(label: string, fewWaves: boolean) => import('../element/widgets.js').Widget} */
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
    presets(SEA_PANEL.states, false),
    presets(SEA_PANEL.simple, true),
    ...['height', 'period', 'direction'].map((name) => SEA_CONTROLS[name](figure)),
    stormPanel(figure),
    beachPanel(figure),
    only(() => !beachIn(figure), CONTROL_MAKERS.depth(figure)),
    ...['fluid', 'water-density', 'gravity', 'opacity'].map((name) => CONTROL_MAKERS[name](figure)),
    modelPanel(figure),
    only(
      () => ['calm', 'gerstner'].includes(seaIn(figure).model),
      section(SEA_PANEL.eachWave, [waveList(figure)]),
    ),
    bakePanel(figure, notice),
  ];
  return section(SEA_PANEL.title, widgets);
}
