// The JavaScript side of the boundary: a codec for each struct, and the types of structs and exports.
import { MODULES } from './declarations.js';
import { SCALARS, WORD, layOut } from './layout.js';

/** @typedef {import('./declarations.js').Declarations} Declarations */
/** @typedef {import('./declarations.js').Field} Field */
/** @typedef {import('./declarations.js').Type} Type */

/** @type {Record<string, string>} */
const TYPED_ARRAYS = {
  F64: 'Float64Array',
  F32: 'Float32Array',
  U32: 'Uint32Array',
  U8: 'Uint8Array',
};

/** @param {string} name */
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
/** plimsoll_body_def is the type BodyDef, and has the codec BODY_DEF. @param {string} name */
const typeName = (name) => camel(name.replace(/^plimsoll/, ''));
/** @param {string} name */
const codecName = (name) => SCALARS[name]?.[1] ?? name.replace(/^plimsoll_/, '').toUpperCase();

/** PLIMSOLL_INVERSION_FIXED_POINT is 'fixed-point'. @param {string[]} members */
function namesOf(members) {
  const words = members.map((member) => member.toLowerCase().split('_'));
  const shared = words[0].findIndex((word, i) => words.some((other) => other[i] !== word));
  return words.map((parts) => `'${parts.slice(shared).join('-')}'`);
}

/** A count that only gives the length of an array is that array's length in JavaScript. @type {(field: Field, all: Field[]) => boolean} */
const isLength = ({ name }, all) => all.some(({ extent }) => extent?.count === name);

/** @type {(field: Field, offsetOf: (name: string) => number) => string} */
function codecOf({ name, type, extent }, offsetOf) {
  if (extent) {
    const count = extent.count ? `, ${offsetOf(extent.count) - offsetOf(name)}` : '';
    return `span(${codecName(type.base)}, ${extent.times}${count})`;
  }
  if (type.pointer) return 'U32';
  if (type.base === 'char') return `text(${type.lengths[0]})`;
  return type.lengths.reduceRight(
    (inner, length) => `array(${inner}, ${length})`,
    codecName(type.base),
  );
}

/**
 * A struct of a few plain values, such as a pose, may be read thousands of times a frame. It gets a
 * reader of its own, which is several times as fast as a walk over its fields.
 * @param {Field[]} fields @param {number[]} offsets @param {Declarations} declared
 */
function readerOf(fields, offsets, { structs }) {
  const isPlain = (/** @type {Field} */ { type }) =>
    !type.pointer &&
    type.lengths.length < 2 &&
    !(type.lengths[0] > 4) &&
    !structs.some(({ name }) => name === type.base);
  if (!fields.every(isPlain)) return '';
  const values = fields.map(({ name, type: { base, lengths } }, i) => {
    /** @param {number} n */
    const element = (n) =>
      `${codecName(base)}.read(view, at + ${offsets[i] + n * (SCALARS[base]?.[0] ?? WORD)})`;
    return `${camel(name)}: ${lengths[0] ? `[${Array.from({ length: lengths[0] }, (_, n) => element(n))}]` : element(0)}`;
  });
  return `, (view, at) => ({\n${values}})`;
}

/** @param {Declarations} declared */
export function codecs(declared) {
  const layouts = layOut(declared);
  /** @type {(kind: string, name: string, value: string) => string} */
  const typed = (kind, name, value) =>
    `/** @type {import('./codec.js').${kind}<import('./types.js').${typeName(name)}>} */
    export const ${codecName(name)} = /* @__PURE__ */ ${value};`;
  const enums = declared.enums.map(({ name, members }) =>
    typed('Choice', name, `choice([${namesOf(members)}])`),
  );
  const structs = declared.structs.map(({ name, fields }) => {
    const { size, offsets } = layouts[name];
    /** @param {string} wanted */
    const offsetOf = (wanted) => offsets[fields.findIndex((field) => field.name === wanted)];
    const entries = fields
      .filter((field) => !isLength(field, fields))
      .map(
        (field) => `${camel(field.name)}: [${offsetOf(field.name)}, ${codecOf(field, offsetOf)}]`,
      );
    return typed(
      'Struct',
      name,
      `struct(${size}, () => ({\n${entries}})${readerOf(fields, offsets, declared)})`,
    );
  });
  return [
    "import { BOOL, F32, F64, I8, U32, U8, array, choice, span, struct, text } from './codec.js';",
    declared.constants.map(([name, value]) => `export const ${name} = ${value};`).join('\n'),
    ...enums,
    ...structs,
  ].join('\n\n');
}

/** @param {Type} type @param {Declarations} declared @returns {string} */
function valueType({ base, pointer, lengths }, { structs }) {
  if (pointer && (base in SCALARS || base === 'void')) return 'number';
  // A struct that is only named in the headers is known by that name.
  if (pointer)
    return `Pointer<${structs.some(({ name }) => name === base) ? typeName(base) : `'${base}'`}>`;
  if (base === 'char') return 'string';
  const element = base === 'bool' ? 'boolean' : base in SCALARS ? 'number' : typeName(base);
  return lengths.reduceRight(
    (inner, n) => (n <= 4 ? `[${Array(n).fill(inner)}]` : `${inner}[]`),
    element,
  );
}

/** @param {Field} field @param {Declarations} declared */
function fieldType({ type, extent }, declared) {
  if (!extent) return valueType(type, declared);
  return TYPED_ARRAYS[codecName(type.base)] ?? `${typeName(type.base)}[]`;
}

/** @param {import('./declarations.js').Func} func @param {Declarations} declared */
function signatureOf({ name, result, parameters }, declared) {
  // Wasm has only numbers, and returns a struct through a first argument.
  const inMemory =
    !result.pointer && declared.structs.some((struct) => struct.name === result.base);
  const all = inMemory
    ? [{ name: 'result', type: { ...result, pointer: true } }, ...parameters]
    : parameters;
  /** @param {Type} type */
  const passed = (type) => (type.pointer ? valueType(type, declared) : 'number');
  const returned =
    inMemory || (result.base === 'void' && !result.pointer) ? 'void' : passed(result);
  return `${name}(${all.map((p) => `${camel(p.name)}: ${passed(p.type)}`)}): ${returned};`;
}

/** @param {Declarations} declared */
export function types(declared) {
  const enums = declared.enums.map(
    ({ name, members }) => `export type ${typeName(name)} = ${namesOf(members).join('|')};`,
  );
  const structs = declared.structs.map(({ name, fields }) => {
    const members = fields
      .filter((field) => !isLength(field, fields))
      .map(
        (field) =>
          `${field.comment && `/** ${field.comment} */\n`}${camel(field.name)}: ${fieldType(field, declared)};`,
      );
    return `export interface ${typeName(name)} {\n${members.join('\n')}}`;
  });
  const modules = Object.keys(MODULES).map((module) => {
    const exported = declared.functions.filter(({ modules }) => modules.includes(module));
    const signatures = exported.map((func) => signatureOf(func, declared));
    return `export interface ${typeName(module) || 'Core'}Exports {\n${signatures.join('\n')}}`;
  });
  return [
    `/** An address. One type's cannot be passed for another's. The field exists only in the types. */
    export type Pointer<To> = number & { readonly to?: To };`,
    ...enums,
    ...structs,
    ...modules,
  ].join('\n\n');
}
