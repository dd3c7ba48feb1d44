// One slider from a flat calm to a hurricane.
import { measuresOf, settingsIn } from '../../../element/index.js';
import { PRESETS } from '../../../sim/index.js';
import { h, plain, setText } from '../../../ui/index.js';
import { words } from '../../words.js';
import { NEW_SEA, changeSea } from './edits.js';
import { isStill } from './tank.js';

/** The WMO's sea states 0 to 9. */
const STATES = Object.entries(PRESETS)
  .filter(([, sea]) => !('waves' in sea))
  .map(([preset, sea]) => ({
    preset,
    height: 'significantHeight' in sea ? (sea.significantHeight ?? 0) : 0,
  }));

/** @param {import('../../../element/index.js').Figure} figure */
export function seaState(figure) {
  const range = h('input', {
    type: 'range',
    max: STATES.length - 1,
    'aria-label': words.SEA_PANEL.state,
  });
  const now = h('span');
  range.addEventListener('input', () =>
    changeSea(figure, { preset: STATES[range.valueAsNumber].preset }, NEW_SEA),
  );
  const node = h('div', { class: 'sea-state' }, h('strong', {}, words.SEA_PANEL.state), now, range);
  return plain(node, () => {
    range.disabled = !figure.sim || isStill(figure);
    if (!figure.sim) return;
    // Any other sea shows as the state that is nearest in height.
    const { height } = measuresOf(figure, figure.sim);
    const gaps = STATES.map((state) => Math.abs(state.height - height));
    // The thumb stays on a state that was chosen, though the depth may have cut its waves.
    const chosen = STATES.findIndex(
      ({ preset }) => preset === Object(settingsIn(figure)?.sea).preset,
    );
    const nearest = gaps.indexOf(Math.min(...gaps));
    const name = words.PRESET_NAMES[STATES[nearest].preset];
    const text =
      height > 0
        ? words.SEA_PANEL.stateNow(name, words.lengthText(height, figure.view.units))
        : name;
    range.valueAsNumber = chosen < 0 ? nearest : chosen;
    range.setAttribute('aria-valuetext', text);
    setText(now, text);
  });
}
