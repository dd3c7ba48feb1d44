// What the C headers declare, as clang parses them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.js';

/** The headers whose functions each wasm module exports. */
export const MODULES = {
  plimsoll: ['plimsoll.h', 'plimsoll_draw.h', 'wasm/memory.h'],
  plimsoll_import: ['plimsoll_mesh.h', 'wasm/callbacks.h', 'wasm/memory.h'],
};
export const HEADERS = [...new Set(Object.values(MODULES).flat())];

/**
 * @typedef {object} Type
 * @property {string} base A C type with no qualifier, star or length.
 * @property {boolean} pointer
 * @property {number[]} lengths Of an array, the outermost first.
 */
/**
 * @typedef {object} Field
 * @property {string} name
 * @property {Type} type
 * @property {string} comment
 * @property {{ times: number, count?: string }} [extent] What a pointer points to: this many
 *   elements, for each one that the field `count` counts.
 */
/** @typedef {{ name: string, fields: Field[] }} Struct */
/** @typedef {{ name: string, members: string[] }} Enum Its members count up from 0. */
/** @typedef {{ name: string, result: Type, parameters: { name: string, type: Type }[], modules: string[] }} Func */
/** @typedef {{ structs: Struct[], enums: Enum[], constants: [string, number][], functions: Func[] }} Declarations */

/** @param {string} text As clang prints it. @returns {Type} */
function typeOf(text) {
  if (text.includes('(*)')) return { base: 'void', pointer: true, lengths: [] };
  const match = /^(?:const )?(\w+) ?(\*?)((?:\[\d+\])*)$/.exec(text.trim());
  if (!match) throw new Error(`The type ${text} cannot cross into JavaScript.`);
  const lengths = (match[3].match(/\d+/g) ?? []).map(Number);
  return { base: match[1].replace('_Bool', 'bool'), pointer: match[2] === '*', lengths };
}

/** @type {(node: any, kind: string) => any[]} */
const childrenOf = (node, kind) =>
  (node.inner ?? []).filter((/** @type {any} */ n) => n.kind === kind);

/** @param {any} node @returns {string} */
const textOf = (node) => node.text ?? (node.inner ?? []).map(textOf).join('');

/** @param {any} node @returns {Field} */
function fieldOf(node) {
  const text = childrenOf(node, 'FullComment').map(textOf).join('').trim();
  const [whole = '', times = '1', count] = /^\[(\d+)?(?: \* )?([a-z_]+)?\] */.exec(text) ?? [];
  const field = {
    name: node.name,
    type: typeOf(node.type.qualType),
    comment: text.slice(whole.length),
  };
  return whole ? { ...field, extent: { times: Number(times), count } } : field;
}

/** The members of an enum, with their values. @param {any} node @returns {[string, number][]} */
function membersOf(node) {
  let next = 0;
  return childrenOf(node, 'EnumConstantDecl').map((member) => {
    next = Number(childrenOf(member, 'ConstantExpr')[0]?.value ?? next);
    return [member.name, next++];
  });
}

/** @param {any} node @returns {Enum} */
function enumOf(node) {
  const members = membersOf(node);
  if (members.some(([, value], i) => value !== i))
    throw new Error(
      `The members of ${node.name} must count up from 0. Flags go in an enum with no name.`,
    );
  return { name: node.name, members: members.map(([name]) => name) };
}

/** @param {string} compiler @param {NodeJS.ProcessEnv} env @returns {Declarations} */
export function readDeclarations(compiler, env) {
  /** @param {string} header */
  const read = (header) => readFileSync(join(ROOT, 'src', header), 'utf8');
  // The compiler works out each macro's value, as a member of one more enum.
  const macros = HEADERS.flatMap(
    (header) => read(header).match(/(?<=^#define PLIMSOLL_)\w+(?= )/gm) ?? [],
  );
  const input = [
    ...HEADERS.map((header) => `#include "${header}"`),
    `enum { ${macros.map((name) => `${name} = PLIMSOLL_${name}`).join()} };`,
  ].join('\n');
  const options = '-fsyntax-only -fparse-all-comments -Xclang -ast-dump=json -Isrc -x c -'.split(
    ' ',
  );
  const tree = JSON.parse(
    execFileSync(compiler, options, { cwd: ROOT, env, input, maxBuffer: 1 << 28 }).toString(),
  );

  /** @param {string} kind */
  const ours = (kind) => childrenOf(tree, kind).filter(({ name }) => name?.startsWith('plimsoll_'));
  return {
    structs: ours('RecordDecl')
      .filter((node) => node.completeDefinition)
      .map((node) => ({ name: node.name, fields: childrenOf(node, 'FieldDecl').map(fieldOf) })),
    enums: ours('EnumDecl').map(enumOf),
    constants: childrenOf(tree, 'EnumDecl')
      .filter(({ name }) => !name)
      .flatMap(membersOf)
      .map(([name, value]) => [name.replace(/^PLIMSOLL_/, ''), value]),
    functions: ours('FunctionDecl').map((node) => ({
      name: node.name,
      result: typeOf(node.type.qualType.split('(')[0]),
      parameters: childrenOf(node, 'ParmVarDecl').map(({ name, type }) => ({
        name,
        type: typeOf(type.qualType),
      })),
      modules: Object.entries(MODULES)
        .filter(([, headers]) => headers.some((header) => read(header).includes(`${node.name}(`)))
        .map(([module]) => module),
    })),
  };
}
