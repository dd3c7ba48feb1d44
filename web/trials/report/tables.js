// The findings as tables of text, which the page and the command both show.
import { digitsOf } from '../../locale/index.js';
import { KNOT } from '../../sim/index.js';
import { CROSS_HEELS } from './cross-curves.js';

/** @typedef {import('./findings.js').Findings} Findings */
/** @typedef {import('../api.js').Run} Run */
/** @typedef {import('../api.js').TrialName} TrialName */
/** @typedef {{ label: string, unit: string, cells: string[], words?: boolean }} Column It holds numbers, unless `words`. */
/** @typedef {{ title: string, columns: Column[] }} Table */

const NONE = '–';

/** @type {Record<import('../api.js').Trouble, string>} */
const TROUBLES = {
  capsizes: 'capsizes',
  swamps: 'swamps',
  porpoises: 'porpoises',
  'loses-course': 'loses its course',
  unsettled: 'did not settle',
};

/** @type {Record<import('../api.js').Criterion['name'], string>} */
const CRITERIA = {
  'area-0-30': 'Area under GZ, 0° to 30°',
  'area-0-40': 'Area under GZ, 0° to 40°',
  'area-30-40': 'Area under GZ, 30° to 40°',
  'gz-30': 'Greatest GZ at 30° or more',
  'angle-of-max-gz': 'Heel at the greatest GZ',
  gm: 'Initial GM',
  'steady-heel': 'Heel in a steady wind',
  weather: 'Severe wind and rolling: area b, against a',
};

/** Each with a thousand of the one before. @type {Record<string, string[]>} */
const MULTIPLES = {
  kg: ['kg', 't'],
  N: ['N', 'kN', 'MN'],
  W: ['W', 'kW', 'MW'],
  'N/m²': ['N/m²', 'kN/m²', 'MN/m²'],
};

/** @typedef {number | null | undefined} Value */
/** @type {(value: Value) => value is number} */
const isFigure = (value) => Number.isFinite(value);
/** @param {Value[]} values */
const greatestOf = (values) => Math.max(0, ...values.filter(isFigure).map(Math.abs));

/** The multiple of a unit in which the greatest of some values is `least` or more, and its size. @param {string} unit @param {Value[]} values @returns {[string, number]} */
export function unitFor(unit, values, least = 100) {
  const names = MULTIPLES[unit] ?? [unit];
  const step = names.findLastIndex((_, i) => i === 0 || greatestOf(values) >= least * 1000 ** i);
  return [names[step], 1000 ** step];
}

/** All to the same decimal place: that of the greatest's last figure, or of `grain`. @param {string} label @param {string} base @param {Value[]} values @returns {Column} */
function column(label, base, values, { digits = 4, grain = 1e-12 } = {}) {
  const [unit, size] = unitFor(base, values);
  const greatest = greatestOf(values) / size || 1;
  const places = Math.max(
    0,
    Math.min(digits - 1 - Math.floor(Math.log10(greatest)), -Math.floor(Math.log10(grain / size))),
  );
  /** @param {Value} value */
  const cell = (value) =>
    isFigure(value) ? (value / size).toFixed(places).replace(/^-(?=[0.]+$)/, '') : NONE;
  return { label, unit, cells: values.map(cell) };
}

/** What is measured in a run is not known to more than three figures. */
const MEASURED = { digits: 3 };
const ANGLE = { digits: 3, grain: 0.01 };
const WHOLE = { grain: 1 };

/** @type {(label: string, cells: string[]) => Column} */
const words = (label, cells) => ({ label, unit: '', cells, words: true });

/** Makes the columns of some rows. @template Row @param {Row[]} rows */
const columnsOf =
  (rows) =>
  /** @param {string} label @param {string} unit @param {(row: Row) => Value} read @param {Parameters<typeof column>[3]} [how] */
  (label, unit, read, how) =>
    column(label, unit, rows.map(read), how);

/** A column only if some run had trouble. @param {Run[]} runs */
function troubles(runs) {
  const cells = runs.map(({ trouble }) => (trouble ? TROUBLES[trouble] : ''));
  return cells.some(Boolean) ? [words('Trouble', cells)] : [];
}

/** @param {string} title @param {[string, string, Value, Parameters<typeof column>[3]?][]} rows @returns {Table} */
function listOf(title, rows) {
  const each = rows.map(([label, unit, value, how]) => column(label, unit, [value], how));
  const [labels, units] = [each.map(({ label }) => label), each.map(({ unit }) => unit)];
  const values = { label: '', unit: '', cells: each.map(({ cells }) => cells[0]) };
  return { title, columns: [words('', labels), values, words('', units)] };
}

/** @param {Findings} findings */
export function particularsOf(findings) {
  const { hydrostatics: still, length, aft, scale, water, sailArea } = findings;
  const { draft, waterlineLength, waterlineBeam, displacedVolume } = still;
  const metres = { grain: 1e-4 * Math.min(length, findings.height) };
  /** @type {(label: string, value: Value) => Parameters<typeof listOf>[1][number]} */
  const distance = (label, value) => [label, 'm', value, metres];
  const block = displacedVolume / (waterlineLength * waterlineBeam * draft);
  const general = listOf('Particulars', [
    distance('Length overall', length),
    distance('Beam overall', findings.beam),
    distance('Height overall', findings.height),
    [`Mass, as a ${findings.kind}`, 'kg', findings.mass],
    distance('Centre of mass over the keel, KG', still.kg),
    ...(sailArea > 0 ? [/** @type {[string, string, number]} */ (['Sails', 'm²', sailArea])] : []),
    ['Density of the water', 'kg/m³', water.density],
    ...(water.depth ? [distance('Depth of the water', water.depth)] : []),
    ['Gravity', 'm/s²', findings.gravity, MEASURED],
  ]);
  if (!still.floats) return [general];
  const upright = listOf('Hydrostatics, upright', [
    distance('Draft', draft),
    distance('Freeboard', still.freeboard),
    ['Trim, bow up', '°', still.trim, ANGLE],
    distance('Waterline length', waterlineLength),
    distance('Waterline beam', waterlineBeam),
    ['Displaced volume', 'm³', displacedVolume],
    ['Waterplane area', 'm²', still.waterplaneArea],
    ['Wetted area', 'm²', still.wettedArea],
    ['Block coefficient', '', block, MEASURED],
    distance('LCB, from the aft end', scale * (still.lcb - aft)),
    distance('KB', still.kb),
    distance('GM', still.gm),
    distance('GM, longitudinal', still.gmLongitudinal),
  ]);
  return [general, upright];
}

/** @param {Findings} findings @param {NonNullable<Findings['drawings']>['hydrostaticTable']} rows @returns {Table} */
export function hydrostaticTable({ aft, scale }, rows) {
  const of = columnsOf(rows);
  /** @type {(label: string, read: (row: (typeof rows)[number]) => number) => Column} */
  const ofWaterplane = (label, read) =>
    of(label, 'm', (row) => (row.waterplaneArea > 0 ? read(row) : null));
  return {
    title: '',
    columns: [
      of('Draft', 'm', (row) => row.draft),
      of('Displacement', 'kg', (row) => row.mass),
      of('Waterplane', 'm²', (row) => row.waterplaneArea),
      of('Wetted area', 'm²', (row) => row.wettedArea),
      of('KB', 'm', (row) => row.kb),
      of('KM', 'm', (row) => row.kg + row.gm + row.freeSurface),
      of('KML', 'm', (row) => row.kg + row.gmLongitudinal),
      of('LCB', 'm', (row) => row.lcb - scale * aft),
      ofWaterplane('LCF', (row) => row.lcf - scale * aft),
    ],
  };
}

/** @param {NonNullable<Findings['drawings']>['crossCurves']} rows @returns {Table} */
export function crossTable(rows) {
  const of = columnsOf(rows);
  const grain = greatestOf(rows.flatMap(({ kn }) => kn)) / 1000 || 1;
  const heels = CROSS_HEELS.map((heel, i) =>
    of(`KN at ${heel}°`, 'm', ({ kn }) => kn[i], { grain }),
  );
  return { title: '', columns: [of('Displacement', 'kg', ({ mass }) => mass), ...heels] };
}

/** @param {import('../api.js').Manoeuvre} run @param {string} title @param {Column[]} figures @returns {Table[]} */
function manoeuvreTables(run, title, figures) {
  const of = columnsOf([run]);
  const setting = [
    of('Speed', 'm/s', (row) => row.speed, MEASURED),
    of('Helm', '°', (row) => row.helm, WHOLE),
    of('Shaft power', 'W', (row) => row.power, MEASURED),
  ];
  return [{ title, columns: [...setting, ...figures, ...troubles([run])] }];
}

/** @template Row @param {Row[]} rows @param {(row: Row) => number} key @returns {[number, Row[]][]} */
export const groupsOf = (rows, key) =>
  [...new Set(rows.map(key))].map((value) => [value, rows.filter((row) => key(row) === value)]);

/** @type {{ [Name in TrialName]: (result: NonNullable<Findings[Name]>, findings: Findings) => Table[] }} */
const TABLES = {
  criteria(rows) {
    /** @type {(value: number, unit: string) => string} */
    const figure = (value, unit) =>
      column('', unit, [value], { digits: 3, grain: unit === '°' ? 0.1 : 1e-4 }).cells[0];
    /** @type {(label: string, read: (row: (typeof rows)[number]) => string, text?: boolean) => Column} */
    const of = (label, read, text) => ({ label, unit: '', cells: rows.map(read), words: text });
    const columns = [
      of('Criterion', ({ name }) => CRITERIA[name], true),
      of('Value', ({ value, unit }) => figure(value, unit)),
      of(
        'Required',
        ({ name, required }) => `${name === 'steady-heel' ? '≤' : '≥'} ${digitsOf(required)}`,
      ),
      of('Unit', ({ unit }) => unit, true),
      of('Result', (row) => `${row.passes ? 'passes' : 'FAILS'}${row.inRange ? '' : ' *'}`, true),
    ];
    return [{ title: 'Intact stability criteria', columns }];
  },

  resistance(rows, { length }) {
    const of = columnsOf(rows);
    const columns = [
      of('Speed', 'm/s', (row) => row.speed, { grain: 0.01 }),
      of('Speed', 'knots', (row) => row.speed / KNOT, MEASURED),
      of('Froude number', '', (row) => row.froude, MEASURED),
      of('Resistance', 'N', (row) => row.resistance),
      of('Effective power', 'W', (row) => row.power),
      of('Sinkage', 'm', (row) => row.sinkage, { digits: 3, grain: 1e-5 * length }),
      of('Trim', '°', (row) => row.trim, ANGLE),
    ];
    return [{ title: 'Resistance', columns: [...columns, ...troubles(rows)] }];
  },

  decay(rows) {
    const [of, modes] = [columnsOf(rows), rows.map(({ mode }) => mode)];
    const starts = rows.map(
      ({ mode, values }) => digitsOf(values[0]) + (mode === 'heave' ? ' m' : '°'),
    );
    const columns = [
      words('Mode', modes),
      words('Let go from', starts),
      of('Period', 's', (row) => row.period, MEASURED),
      of('Damping ratio', '', (row) => row.dampingRatio, { grain: 1e-3 }),
    ];
    return [{ title: 'Free decay', columns: [...columns, ...troubles(rows)] }];
  },

  response: (all) =>
    groupsOf(all, ({ heading }) => heading).map(([heading, rows]) => {
      const [of, ahead] = [columnsOf(rows), heading === 180];
      const motion = { grain: 1e-3 };
      const columns = [
        of('Period', 's', (row) => row.period, { grain: 0.01 }),
        of('Wavelength', 'm', (row) => row.wavelength),
        of(ahead ? 'Surge' : 'Sway', 'm/m', (row) => (ahead ? row.surge : row.sway), motion),
        of('Heave', 'm/m', (row) => row.heave, motion),
        of(ahead ? 'Pitch' : 'Roll', '°/m', (row) => (ahead ? row.pitch : row.roll), motion),
      ];
      const title = `Response in ${ahead ? 'head' : 'beam'} seas`;
      return { title, columns: [...columns, ...troubles(rows)] };
    }),

  turning(run, { hydrostatics: { waterlineLength } }) {
    const of = columnsOf([run]);
    return manoeuvreTables(run, 'Turning circle', [
      of('Advance', 'm', (row) => row.advance, MEASURED),
      of('Transfer', 'm', (row) => row.transfer, MEASURED),
      of('Tactical diameter', 'm', (row) => row.tacticalDiameter, MEASURED),
      column(
        'Tactical diameter',
        'lengths',
        [(run.tacticalDiameter ?? NaN) / waterlineLength],
        MEASURED,
      ),
    ]);
  },

  zigzag: (run) =>
    manoeuvreTables(
      run,
      'Zigzag',
      ['First', 'Second'].map((which, i) =>
        column(`${which} overshoot`, '°', [run.overshoots[i]], { grain: 0.1 }),
      ),
    ),

  polar: (all) =>
    groupsOf(all, ({ wind }) => wind).map(([wind, rows]) => {
      const of = columnsOf(rows);
      const columns = [
        of('Angle', '°', (row) => row.angle, WHOLE),
        of('Speed', 'm/s', (row) => row.speed, { grain: 0.01 }),
        of('Heel', '°', (row) => row.heel, { grain: 0.1 }),
        of('Leeway', '°', (row) => row.leeway, { grain: 0.1 }),
      ];
      return { title: `Sailing in ${wind} m/s of wind`, columns: [...columns, ...troubles(rows)] };
    }),
};

/** None for a trial that was not run. @param {Findings} findings @param {TrialName} name @returns {Table[]} */
export function tablesOf(findings, name) {
  /** @type {any} */
  const result = findings[name];
  return result ? TABLES[name](result, findings) : [];
}

/** The length, in metres, from which the Code applies. */
const CODE_LENGTH = 24;

/** What a reader must know before trusting a trial's figures. @param {Findings} findings @param {TrialName} name */
export function remarksOf(findings, name) {
  if (findings.refused[name]) return [`Not run. ${findings.refused[name]}`];
  const rows = [findings[name] ?? []].flat();
  const troubled = rows.filter((row) => 'trouble' in row && row.trouble).length;
  const which = rows.length > 1 ? `${troubled} of the ${rows.length} runs` : 'The run';
  const remarks = [
    troubled > 0 && `${which} reached no steady state. Do not rely on the figures that are marked.`,
    rows.some((row) => 'inRange' in row && !row.inRange) &&
      "* The hull's proportions are outside those that the weather criterion was drawn from.",
    rows.length > 0 &&
      name === 'criteria' &&
      findings.length < CODE_LENGTH &&
      `The Code is for ships of ${CODE_LENGTH} m or more. A smaller craft may fail it and be sound.`,
    ...new Set(rows.flatMap(({ warnings }) => warnings.map(({ message }) => message))),
  ];
  return remarks.flatMap((remark) => remark || []);
}
