// How each trial is made, and how near the model has come to independent results.

/**
 * @typedef {object} Accuracy The greatest error of a case in docs/validation.md, rounded up. A test holds it to that page.
 * @property {string} of @property {string} within @property {string} against
 * @property {string} source The case's title.
 * @property {string} [rows] What the names of the rows that count have in them.
 */
/** @typedef {{ title: string, method: string, accuracy: Accuracy[], caveat: string }} Method */

// prettier-ignore
/** @type {Record<import('../api.js').TrialName, Method>} */
export const METHODS = {
  criteria: {
    title: 'Stability',
    method: "The hull is heeled in still water, free to sink and trim. The criteria are those of Part A, 2.2 and 2.3, of the IMO's 2008 Intact Stability Code, each for the worse side. Areas end where water comes in. No bilge keels are counted.",
    accuracy: [],
    caveat: 'GZ is integrated exactly over the triangles of the hull, so it is as good as the mesh and the centre of mass. This is no approval of a real vessel.',
  },
  resistance: {
    title: 'Resistance',
    method: "The hull is towed in calm water, free to sink and trim, until two mean forces in a row agree. Resistance includes the air's drag. Sinkage is amidships and positive downwards, and trim is the change from rest.",
    accuracy: [
      { of: 'On average, the resistance of four ships is', within: '7%', against: 'towing tanks', source: 'Resistance of four ships', rows: 'Mean' },
      { of: 'Their worst point is', within: '19%', against: 'the tank', source: 'Resistance of four ships' },
      { of: 'A planing hull is', within: '12%', against: "Fridsma's measurements", source: "Fridsma's planing hull in calm water", rows: 'resistance' },
    ],
    caveat: 'Some coefficients were chosen with these cases at hand, so an unusual hull can be much further out.',
  },
  decay: {
    title: 'Free decay',
    method: 'The body is held a little off its rest in one mode, and let go in calm water. The period comes from the times of its turning points, and the damping ratio from the logarithmic decrement of its swings.',
    accuracy: [
      { of: 'The periods of a sphere, a barge and a spar are', within: '4%', against: 'Capytaine, a panel code', source: 'Natural periods' },
      { of: "A tanker's roll period is", within: '1%', against: "SSPA's measurements", source: "A tanker's roll decay", rows: 'period' },
      { of: 'Its damping ratio is', within: '11%', against: 'theirs', source: "A tanker's roll decay", rows: 'damping' },
    ],
    caveat: 'Roll damping grows with the angle, so it holds only for swings of this size.',
  },
  response: {
    title: 'Response in waves',
    method: 'The body lies at zero speed in low, regular waves, one period at a time. A sine is fitted to each motion of its centre of mass until two fits agree. Motions are for each metre of wave amplitude.',
    accuracy: [
      { of: 'As an RMS in m/m or in wave slopes, the motions of a sphere, a barge and a spar are', within: '0.05', against: 'Capytaine, a panel code', source: 'Motions in waves' },
      { of: 'The heave of a Wigley hull is', within: '0.05', against: "Journée's measurements", source: "Journée's Wigley III", rows: 'Heave' },
    ],
    caveat: 'The height of a sharp peak depends on viscous damping, and may lie between two periods.',
  },
  turning: {
    title: 'Turning circle',
    method: 'From a straight course at a steady speed, the helm is put over and the power is kept. Advance and transfer are at 90° of heading, and the tactical diameter at 180°. A body with no drive is given an outboard motor, which steers it if it has no rudder.',
    accuracy: [
      { of: "A tanker's advance and tactical diameter are", within: '14%', against: "MARIN's free-running model", source: "A tanker's turning circle" },
    ],
    caveat: 'That tanker had its own rudder and propeller. An outboard turns a ship quite differently.',
  },
  zigzag: {
    title: 'Zigzag',
    method: 'From a straight course, the helm is put over, and reversed each time that the heading has changed by the same angle. An overshoot is how much further the heading then goes. The drive is that of the turning circle.',
    accuracy: [],
    caveat: 'No zigzag has been compared with measurements.',
  },
  polar: {
    title: 'Sailing polar',
    method: 'A helmsman holds each heading to the true wind in flat water, until the speed is steady. The sails trim themselves and are never reefed, and there is no spinnaker.',
    accuracy: [
      { of: 'The speed of a 12 m yacht, 45° to 110° off the wind, is', within: '14%', against: "the YD-41's polar, as WinVPP predicts it", source: "A yacht's polar" },
    ],
    caveat: 'That polar is itself a prediction, and was not sailed.',
  },
};

/** @param {Method} method */
export function accuracyText({ accuracy, caveat }) {
  const claims = accuracy.map(({ of, within, against }) => `${of} within ${within} of ${against}.`);
  return [...claims, caveat].join(' ');
}
