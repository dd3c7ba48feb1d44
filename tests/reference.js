// Theory in double precision, written without the code under test.

export const CLASSIC = [
  { wavelength: 60, steepness: 0.25, direction: 45 },
  { wavelength: 31, steepness: 0.25, direction: 31 },
  { wavelength: 18, steepness: 0.25, direction: 52 },
];

export const TWENTY_WAVES = Array.from({ length: 20 }, (_, i) => ({
  wavelength: 80 * 0.84 ** i,
  steepness: 0.035,
  direction: 30 + 50 * Math.sin(2.4 * i),
  phase: (137 * i) % 360,
}));

export const gerstner = (waves) => ({ model: 'gerstner', waves });

export function componentsOf(waves, gravity = 9.81, depth = Infinity) {
  return waves.map(({ wavelength, steepness, direction = 0, phase = 0 }) => {
    const k = (2 * Math.PI) / wavelength;
    const angle = (direction * Math.PI) / 180;
    const [dx, dz] = [Math.cos(angle), Math.sin(angle)];
    return {
      k,
      dx,
      dz,
      a: steepness / k,
      omega: Math.sqrt(gravity * k * Math.tanh(k * depth)),
      phase: (phase * Math.PI) / 180,
    };
  });
}

/** Where the water that rests at a point is. */
export function particle(waves, time, [x, y, z], depth = Infinity) {
  const at = [x, y, z];
  for (const { k, dx, dz, a, omega, phase } of componentsOf(waves, 9.81, depth)) {
    const theta = k * (dx * x + dz * z) - omega * time + phase;
    const [across, up] = [Math.cosh, Math.sinh].map((f) =>
      depth < Infinity ? (a * f(k * (y + depth))) / Math.sinh(k * depth) : a * Math.exp(k * y),
    );
    at[0] += dx * across * Math.cos(theta);
    at[1] += up * Math.sin(theta);
    at[2] += dz * across * Math.cos(theta);
  }
  return at;
}

/** A repeatable stream of numbers from 0 to 1. */
export function random(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));
export const worst = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** Layers of points 1.3 m apart, from just over the water. A little scatter makes the columns fall. */
export function heapPositions(across, layers, scatter = 0.1) {
  const next = random(5);
  return Array.from({ length: across * across * layers }, (_, i) => {
    const [x, z] = [i % across, Math.floor(i / across) % across].map(
      (n) => 1.3 * (n - (across - 1) / 2) + scatter * (2 * next() - 1),
    );
    return [x, 0.5 + 1.3 * Math.floor(i / across ** 2), z];
  });
}
