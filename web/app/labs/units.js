// The units that an answer may be given in.
import { shownUnit } from '../../locale/index.js';
import { KNOT } from '../../sim/index.js';

/** The US unit for an SI one, or for a small thing's. @param {string} unit */
const us = (unit, small = false) => Object.fromEntries([shownUnit(unit, 'us', small)]);

/** Each row has units of one kind, with their sizes in its first. @type {Record<string, number>[]} */
const KINDS = [
  { m: 1, cm: 0.01, mm: 1e-3, ...us('m'), ...us('m', true) },
  { 'm²': 1, 'cm²': 1e-4, ...us('m²'), ...us('m²', true) },
  { 'm³': 1, L: 1e-3, mL: 1e-6, ...us('m³'), ...us('m³', true) },
  { kg: 1, g: 1e-3, ...us('kg'), ...us('kg', true) },
  { 'kg/m³': 1, 'g/cm³': 1000, ...us('kg/m³') },
  { N: 1, kN: 1000, ...us('N') },
  { Pa: 1, kPa: 1000, psi: 6894.757 },
  { 'm/s': 1, ...us('m/s'), kn: KNOT },
  { 'm/s²': 1, ...us('m/s²') },
  { W: 1, kW: 1000 },
  { s: 1 },
  { '°': 1 },
  { '%': 1 },
];

export const UNITS = KINDS.flatMap(Object.keys);

/** @param {string} unit */
const kindOf = (unit) => KINDS.find((kind) => Object.hasOwn(kind, unit)) ?? {};

/** Those that measure what this one does, itself included. A bare number has none. @param {string} unit */
export const unitsLike = (unit) => Object.keys(kindOf(unit));

/** In SI. @param {string} unit */
export const sizeOfUnit = (unit) => kindOf(unit)[unit] ?? 1;
