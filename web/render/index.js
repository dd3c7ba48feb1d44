// The renderer's entry. It reads a sim and never changes it.

// A picture: frame the bodies, read the frame from the sim, draw it, and add the lines and labels.
export { Camera, DEFAULT_AZIMUTH } from './camera.js';
export { DEFAULT_OPACITY, describeFrame } from './frame.js';
export { DEFAULT_SUN } from './daylight.js';
export { stillLookOf } from './stillness.js';
export { stagingOf, vesselOf } from './vessel.js';
export { sharedRenderer } from './renderer.js';
export { drawMarks } from './overlays/marks.js';
export { drawLoadedMarks, marksAwaited } from './overlays/lazy-marks.js';

// What the overlays draw, for the controls that must agree with them.
export { aspectWithin, projected, rayAt } from './lens.js';
export { placedPoint, scaleReading } from './overlays/gauges.js';
export { drawBalance, drawNames, drawPressureGauge, drawRule } from './overlays/bench.js';
export { probePlaceOf } from './probe.js';

// A baked sea's atlases. Drawing from them loads on demand, from bake/baker.js.
export { GRADIENT_RANGE, TEXELS, layoutOf, samplingOf } from './bake/layout.js';
export { readAtlases } from './bake/read-back.js';

/** @typedef {import('./frame.js').Frame} Frame */
/** @typedef {import('./overlays/pen.js').Project} Project */
/** @typedef {import('./bake/layout.js').Layout} AtlasLayout */
