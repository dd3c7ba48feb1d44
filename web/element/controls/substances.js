// The menu that materials and fluids share.
import { menu, remade } from '../../ui/index.js';
import { wordsOf } from '../page/language.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../ui/index.js').Widget} Widget */

/**
 * Names with their densities, after "Custom". It is made again when the units change.
 * @param {Figure} figure @param {string} label
 * @param {{ value: string, name: string, density: number }[]} substances
 * @param {Parameters<typeof menu>[2]} binding
 * @returns {Widget}
 */
export function substanceMenu(figure, label, substances, binding) {
  const words = wordsOf(figure);
  function make() {
    const { units } = figure.view;
    /** @type {[string, string][]} */
    const options = substances.map(({ value, name, density }) => [
      value,
      words.CONTROLS.substance(
        name,
        words.measureText(density, 'kg/m³', units, units === 'us' ? 3 : 5),
      ),
    ]);
    return menu(label, [['', words.CONTROLS.custom], ...options], binding);
  }
  return remade(() => figure.view.units, make);
}
