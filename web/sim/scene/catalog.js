// The things that a scene can name. A name never changes its meaning.

/** Typical densities in kg/m³, and the colour and gloss (0 to 1) that each is drawn with. */
export const MATERIALS = {
  polystyrene: { density: 30, color: '#f1efe8', gloss: 0.05 },
  balsa: { density: 160, color: '#e3cba0', gloss: 0.1 },
  cork: { density: 240, color: '#b98a57', gloss: 0.05 },
  pine: { density: 500, color: '#d9a962', gloss: 0.2 },
  oak: { density: 750, color: '#9a6a3a', gloss: 0.25 },
  ice: { density: 917, color: '#d9eef7', gloss: 0.8 },
  polyethylene: { density: 950, color: '#f0c330', gloss: 0.5 },
  pla: { density: 1240, color: '#e2563a', gloss: 0.5 },
  brick: { density: 2000, color: '#a9503a', gloss: 0.05 },
  concrete: { density: 2400, color: '#a5a39c', gloss: 0.05 },
  aluminium: { density: 2700, color: '#dfe2e5', gloss: 0.8 },
  steel: { density: 7850, color: '#989fa6', gloss: 0.7 },
  lead: { density: 11340, color: '#666b73', gloss: 0.4 },
};

/** In pascals. The core takes this, and seawater's viscosity, unless it is told. */
export const AIR_PRESSURE = 101325;

/** Typical densities in kg/m³ and viscosities in Pa·s, at 20 °C. Honey's viscosity varies tenfold. */
export const FLUIDS = {
  petrol: { density: 740, viscosity: 0.0004 },
  ethanol: { density: 789, viscosity: 0.00119 },
  'olive oil': { density: 915, viscosity: 0.084 },
  'fresh water': { density: 1000, viscosity: 0.001 },
  seawater: { density: 1025, viscosity: 0.00107 },
  'Dead Sea water': { density: 1240, viscosity: 0.003 },
  glycerine: { density: 1261, viscosity: 1.49 },
  honey: { density: 1420, viscosity: 10 },
  mercury: { density: 13546, viscosity: 0.00161 },
};

/** The meshes in assets/samples, and a loading at which each floats well. */
export const SAMPLES = {
  boat: { density: 280 },
  duck: { density: 300 },
  buoy: { density: 380 },
  barrel: { density: 550 },
  ring: { density: 240 },
  bowl: { density: 2400 },
  dinghy: { density: 750 },
  // Its keel is ballasted.
  sloop: {
    density: 225,
    centerOfMass: /** @type {import('../api.js').Vector} */ ([0, -0.15, 0]),
    sails: /** @type {const} */ ('auto'),
  },
  barge: { density: 385 },
  // So narrow a hull lies on its side unless its weight is low.
  wigley: { density: 512, centerOfMass: /** @type {import('../api.js').Vector} */ ([0, 0.2, 0]) },
  iceberg: { density: 917 },
};

/** Each row is a wavelength, steepness, direction and phase. @type {(...rows: number[][]) => import('../api.js').SeaSpec} */
const waves = (...rows) => ({
  model: 'gerstner',
  waves: rows.map(([wavelength, steepness, direction, phase = 0]) => ({
    wavelength,
    steepness,
    direction,
    phase,
  })),
});

/** @type {(significantHeight: number, peakPeriod: number) => import('../api.js').SeaSpec} */
const state = (significantHeight, peakPeriod) => ({
  model: 'spectrum',
  significantHeight,
  peakPeriod,
  direction: 25,
});

/** From `pond` on, these are the WMO's sea states 1 to 9. @type {Record<string, import('../api.js').SeaSpec>} */
export const PRESETS = {
  calm: { model: 'calm' },
  gentle: waves([31, 0.05, 20], [14.3, 0.05, 52, 100], [7.7, 0.05, -8, 220], [3.9, 0.04, 35, 40]),
  choppy: waves(
    [29, 0.13, 22],
    [17.3, 0.14, 58, 130],
    [10.9, 0.15, -6, 250],
    [6.7, 0.14, 41, 60],
    [4.3, 0.12, -27, 190],
    [2.9, 0.1, 80, 310],
  ),
  classic: waves([60, 0.25, 45], [31, 0.25, 31], [18, 0.25, 52]),
  pond: state(0.05, 1.2),
  smooth: state(0.3, 2.8),
  slight: state(0.9, 4.4),
  moderate: state(1.9, 6.2),
  rough: state(3.2, 7.8),
  'very-rough': state(5, 9.5),
  high: state(7.5, 11.5),
  'very-high': state(11.5, 14),
  hurricane: state(15, 15.5),
};

/** What the `helm` control spans: the power astern over that ahead, and the most helm that any craft has, in degrees. */
export const HELM_RANGE = { astern: 0.4, angle: 30 };

/** Of the picture. A renderer knows each by its index. */
export const QUALITIES = ['low', 'medium', 'high'];
