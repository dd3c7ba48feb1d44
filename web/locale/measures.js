// Metric and US units. Values stay metric everywhere, and are converted only to be shown or typed.

/** @typedef {'metric' | 'us' | undefined} Units */

const [INCH, FOOT, POUND] = [0.0254, 0.3048, 0.45359237];
const POUND_FORCE = 9.80665 * POUND;

/** For each metric unit, the US one and its size in the metric one. @type {Record<string, [string, number]>} */
const US = {
  m: ['ft', FOOT],
  mm: ['in', 25.4],
  km: ['mi', 1.609344],
  'm²': ['ft²', FOOT ** 2],
  'cm²': ['in²', 2.54 ** 2],
  'm³': ['ft³', FOOT ** 3],
  mL: ['in³', 2.54 ** 3],
  kg: ['lb', POUND],
  g: ['oz', 62.5 * POUND],
  'kg/m³': ['lb/ft³', POUND / FOOT ** 3],
  'kg·m²': ['lb·ft²', POUND * FOOT ** 2],
  'g·cm²': ['oz·in²', 62.5 * POUND * 2.54 ** 2],
  'm/s': ['ft/s', FOOT],
  'm/s²': ['ft/s²', FOOT],
  'm²/Hz': ['ft²/Hz', FOOT ** 2],
  N: ['lbf', POUND_FORCE],
  kPa: ['psi', POUND_FORCE / INCH ** 2 / 1000],
  'N·s/m': ['lbf·s/ft', POUND_FORCE / FOOT],
  'N·m·s/rad': ['lbf·ft·s/rad', POUND_FORCE * FOOT],
  'N·m': ['lbf·ft', POUND_FORCE * FOOT],
};

/** What a small thing has in each unit's place, and its size in that unit. @type {Record<string, [string, number]>} */
const SMALL = {
  m: ['mm', 1e-3],
  'm²': ['cm²', 1e-4],
  'm³': ['mL', 1e-6],
  kg: ['g', 1e-3],
  'kg·m²': ['g·cm²', 1e-7],
};

/**
 * The unit to show in place of a metric one, and what to divide a value by.
 * @param {string} unit @param {Units} units @param {boolean} [small] Whether it measures a small thing.
 * @returns {[name: string, size: number]}
 */
export function shownUnit(unit, units, small = false) {
  const [metric, share] = (small && SMALL[unit]) || [unit, 1];
  const [name, size] = (units === 'us' && US[metric]) || [metric, 1];
  return [name, share * size];
}

/** The metres in the unit in which a length is written. @param {number} size @param {Units} units */
export const lengthUnit = (size, units) => (units !== 'us' ? 1 : size < 0.5 ? INCH : FOOT);

/** @param {ReturnType<typeof import('./numbers.js').numbersIn>} numbers */
export function measuresIn({ grouped, rounded }) {
  /** @param {number} value @param {string} unit A metric one. @param {Units} units */
  function measureText(value, unit, units, digits = 3) {
    const [name, size] = shownUnit(unit, units);
    return `${grouped(value / size, digits)} ${name}`;
  }
  return {
    measureText,

    /** @param {number} metres @param {Units} units @param {number} [size] A length that decides the unit. */
    lengthText: (metres, units, size = Math.abs(metres)) =>
      size < 0.5 ? measureText(1000 * metres, 'mm', units) : measureText(metres, 'm', units),

    /** @param {number} kg @param {Units} units */
    massText: (kg, units) =>
      kg < 1 ? measureText(1000 * kg, 'g', units) : measureText(kg, 'kg', units, 4),

    /** @param {number} volume In m³. @param {Units} units */
    volumeText(volume, units) {
      if (units === 'us')
        return volume < 0.01
          ? measureText(1e6 * volume, 'mL', units)
          : measureText(volume, 'm³', units);
      if (volume >= 1) return `${rounded(volume)} m³`;
      return volume >= 1e-3 ? `${rounded(volume * 1e3)} L` : `${rounded(volume * 1e6)} mL`;
    },
  };
}
