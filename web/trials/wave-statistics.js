// What a wave gauge's record says about the sea. It sees only times and heights, never the model.

/** Samples to a zero-crossing period, and in one segment of the spectrum. */
const [DENSITY, SEGMENT] = [20, 256];
/** The spectrum runs to this multiple of the zero-crossing frequency. */
const HARMONICS = 4;

/** The heights at even steps, less their mean. @param {number[][]} record @param {number} step */
function resample(record, step) {
  const [[start]] = record;
  const count = Math.floor((record[record.length - 1][0] - start) / step) + 1;
  let next = 1;
  const heights = Array.from({ length: count }, (_, i) => {
    const time = start + i * step;
    while (next < record.length - 1 && record[next][0] < time) next++;
    const [[t0, y0], [t1, y1]] = [record[next - 1], record[next]];
    return y0 + ((y1 - y0) * (time - t0)) / (t1 - t0);
  });
  const mean = heights.reduce((sum, y) => sum + y, 0) / count;
  return heights.map((y) => y - mean);
}

/**
 * The one-sided spectrum in m²/Hz by Welch's method: the mean periodogram of Hann-windowed segments
 * that overlap by half.
 * @param {number[]} heights @param {number} step
 */
function spectrumOf(heights, step) {
  const size = Math.min(SEGMENT, heights.length);
  const [cos, sin] = [Math.cos, Math.sin].map((wave) =>
    Array.from({ length: size }, (_, i) => wave((2 * Math.PI * i) / size)),
  );
  const power = Array(Math.ceil((size * HARMONICS) / DENSITY) + 1).fill(0);
  let segments = 0;
  for (let from = heights.length - size; from >= 0; from -= size >> 1, segments++) {
    power.forEach((_, bin) => {
      let [real, imaginary] = [0, 0];
      for (let i = 0; i < size; i++) {
        const windowed = (heights[from + i] * (1 - cos[i])) / 2;
        real += windowed * cos[(bin * i) % size];
        imaginary += windowed * sin[(bin * i) % size];
      }
      power[bin] += real ** 2 + imaginary ** 2;
    });
  }
  // The window's mean square is 3/8.
  const scale = (2 * step) / ((3 / 8) * size * segments);
  return power.map((sum, bin) => [bin / (size * step), (bin ? 1 : 0.5) * scale * sum]);
}

/**
 * Undefined until the record holds two whole waves.
 * @param {number[][]} record Times, which rise, each with a height.
 * @returns {{ height: number, period: number, waves: number, spectrum: number[][] } | undefined}
 *   The significant height (4σ) and the mean period between upward crossings of the mean.
 */
export function waveStatisticsOf(record) {
  if (record.length < 2) return undefined;
  const step = (record[record.length - 1][0] - record[0][0]) / (record.length - 1);
  const heights = resample(record, step);
  const crossings = heights.flatMap((y, i) =>
    heights[i - 1] < 0 && y >= 0 ? [step * (i - y / (y - heights[i - 1]))] : [],
  );
  const waves = crossings.length - 1;
  if (waves < 2) return undefined;
  const period = (crossings[waves] - crossings[0]) / waves;
  return {
    height: 4 * Math.sqrt(heights.reduce((sum, y) => sum + y * y, 0) / heights.length),
    period,
    waves,
    spectrum: spectrumOf(resample(record, period / DENSITY), period / DENSITY),
  };
}
