// The question of a file's units. Each body's stays until it is answered, whatever else is said.
import { announce, announcedIn, asideOf } from '../../element/index.js';
import { UNITS, longestSide } from '../../sim/index.js';
import { button, each, h, plain } from '../../ui/index.js';
import { words } from '../words.js';
import { suggestUnits } from './file-guesses.js';

/** @param {import('../../element/index.js').Figure} figure @param {import('./launcher.js').Launcher} launcher */
export function unitsQuestions(figure, launcher) {
  /** @param {import('../../sim/index.js').Body} body */
  function question(body) {
    const answers = suggestUnits(body.mesh)
      .filter((units) => UNITS[units] !== body.scale)
      .map((units) => {
        const length = words.lengthText(
          UNITS[units] * longestSide(body.mesh.bounds),
          figure.view.units,
        );
        return button(words.LAUNCH.answer(words.UNIT_NAMES[units], length), () =>
          launcher.resize(body, UNITS[units]),
        );
      });
    const keep = button(words.COMMON.keep, () => {
      delete asideOf(body).question;
      announce(figure, 'body', body);
    });
    const text = h('p', { role: 'status' }, `${asideOf(body).question} ${words.LAUNCH.askUnits}`);
    return plain(h('div', { class: 'notice' }, text, ...answers, keep));
  }
  // A size that the user has set is an answer too.
  figure.addEventListener('change', (event) => {
    if (announcedIn(event).control === 'size') delete asideOf(figure.selected).question;
  });
  /** One at a time, so that they leave the sea in sight: the selected body's, or else the newest. */
  const asked = () =>
    [...(figure.sim?.bodies ?? []), ...(figure.selected ? [figure.selected] : [])]
      .filter((body) => asideOf(body).question)
      .slice(-1);
  return each(h('div', { class: 'questions' }), asked, question);
}
