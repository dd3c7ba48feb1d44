/** Metres in each unit. */
export const UNITS = { m: 1, cm: 0.01, mm: 0.001, in: 0.0254, ft: 0.3048 };

export const TICKS_PER_SECOND = 60;
