// Minifies the shaders for a script tag. Their files are joined only at run time, so a name is shortened alike in all.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.js';

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const NAME = /\b[A-Za-z_]\w*/g;
/** A name after a type, or a later one in the same declaration, and the bracket if it is a function's. */
const DECLARED =
  /\b(?:void|bool|u?int|float|[biu]?vec\d|mat[\dx]+|struct|[A-Z][a-z]+) (\w+)(\()?|, (\w+) = /g;
/** What JavaScript or another stage may know by name. */
const INTERFACE = /^(?:layout.*?\) )?(?:uniform|in|out) [^;]*|^ *#.*/gm;
const SWIZZLE = /^([xyzw]+|[rgba]+|[stpq]+)$/;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** All of our own renderer's GLSL. */
function readShaders() {
  return readdirSync(join(ROOT, 'shaders'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(?!three).*\.(glsl|vert|frag)$/.test(path))
    .sort()
    .map((path) => readFileSync(join(ROOT, 'shaders', path), 'utf8').replace(COMMENT, ''))
    .join('\n');
}

/**
 * An unused name for each that only the shaders know. The commonest get the shortest.
 * @param {string} source Without comments.
 */
export function shortNamesFor(source) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const [name] of source.matchAll(NAME)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const declarations = [...source.matchAll(DECLARED)];
  const functions = new Set(declarations.flatMap(([, name, bracket]) => (bracket ? [name] : [])));
  // A variable may be named for one of GLSL's functions, which is called elsewhere.
  const builtIn = source.match(/\b[a-z]\w*(?=\()/g)?.filter((name) => !functions.has(name)) ?? [];
  const known = source.match(INTERFACE)?.join().match(NAME) ?? [];
  const kept = new Set(['main', ...builtIn, ...known]);
  const long = [...new Set(declarations.map(([, first, , later]) => first ?? later))]
    .filter((name) => name.length > 2 && !kept.has(name) && !SWIZZLE.test(name))
    .sort((a, b) => Number(uses.get(b)) - Number(uses.get(a)));
  const short = [...LETTERS, ...LETTERS.flatMap((a) => LETTERS.map((b) => a + b))].filter(
    (name) => !uses.has(name) && !['do', 'if', 'in'].includes(name),
  );
  return new Map(long.map((name, i) => [name, short[i]]));
}

/** Without comments, spare spaces or spare zeros. A directive, an input and an output each keep their line. @param {string} source */
export const compactGlsl = (source) =>
  source
    .replace(COMMENT, '')
    .split(/^ *(#.*|(?:flat|in|out) .*;) *$/m)
    .map((piece, i) =>
      i % 2
        ? piece.trim()
        : piece
            .replace(/\s+/g, ' ')
            .replace(/(?<=\w) (?=\w)|(?<=-) (?=-)|(?<=\+) (?=\+)|( )/g, (space, spare) =>
              spare ? '' : space,
            )
            .replace(/\b0(\.\d*[1-9])|(\.)0\b/g, '$1$2'),
    )
    .filter(Boolean)
    .join('\n');

/** @type {Map<string, string> | undefined} */
let shortNames;

/** Compact, and with short names. @param {string} source One of our own renderer's files, or a piece of one. */
export function minifyGlsl(source) {
  const names = (shortNames ??= shortNamesFor(readShaders()));
  return compactGlsl(source).replace(NAME, (name) => names.get(name) ?? name);
}
