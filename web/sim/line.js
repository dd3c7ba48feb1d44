import { refusal, refuseAssignment } from './errors.js';
import { PRIVATE, hide } from './private-key.js';
import { check, copy, invalid } from './scene/check.js';
import { checkReach } from './scene/body-limits.js';
import { LINE, checkLine } from './scene/lines.js';
import { edit } from './time/edits.js';
import { norm, subtract, transform } from './vectors.js';
import { F64, U32 } from './wasm/codec.js';
import { succeed } from './wasm/heap.js';
import { CURVE, LINE_DEF, MAX_LINES } from './wasm/structs.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./sim.js').Host} Host */
/** @typedef {import('./api.js').LineSpec<Body>} Spec */
/** @typedef {Spec['from']} End */
/** @typedef {import('./errors.js').Path} Path */

/** An end, with the body that its index stands for. @param {Host} host @param {any} end @param {Path} path @returns {End} */
function resolved(host, end, path) {
  if (end.body === undefined) return end;
  const body = typeof end.body === 'number' ? [...host.bodies][end.body] : end.body;
  if (!host.bodies.has(body)) throw invalid([path, 'body'], 'foreign-body', end.body);
  if (end.position) checkReach(body.mesh, end.position, [path, 'position']);
  return { ...end, body };
}

/** @param {End} end */
const placeOf = ({ body, position }) =>
  !body ? position : position ? transform(body.matrix, position) : body.position;

/** @param {End} end */
const forCore = ({ body, position }) => ({
  body: body?.[PRIVATE].id,
  centered: !position,
  position: position ?? undefined,
});

export class Line {
  /** @type {{ host: Host, id: number, spec: Spec }} */
  [PRIVATE];

  /** @param {Host} host @param {unknown} spec @param {Path} [path] Its name in errors. */
  constructor(host, spec, path = 'line') {
    this[PRIVATE] = { host, id: 0, spec: /** @type {any} */ ({}) };
    hide(this);
    if (host.lines.size === MAX_LINES) throw refusal('many-lines', { limit: MAX_LINES });
    const checked = check(LINE, spec, path);
    edit(host, () => {
      this.#define(checked, path);
      host.lines.add(this);
    });
  }

  /** @param {any} full A checked spec with every field. @param {Path} path */
  #define(full, path) {
    const own = this[PRIVATE];
    const { calls, heap, world } = own.host.core;
    /** @type {any} */
    const spec = Object.fromEntries(
      Object.entries(full).filter(([, value]) => value !== undefined),
    );
    for (const end of ['from', 'to']) spec[end] = resolved(own.host, full[end], [path, end]);
    const length = spec.length ?? norm(subtract(placeOf(spec.from), placeOf(spec.to)));
    checkLine(spec, check(LINE.fields.length, length, [path, 'length']), path);
    const stiffness = spec.stiffness ?? (spec.kind === 'spring' ? 0 : undefined);
    heap.scope(() => {
      const given = { ...spec, stiffness, from: forCore(spec.from), to: forCore(spec.to) };
      const def = heap.put(LINE_DEF, given, calls.plimsoll_default_line_def);
      if (own.id) succeed(calls.plimsoll_line_set(world, own.id, def));
      else own.id = heap.ask(U32, (id) => calls.plimsoll_line_create(world, def, id));
    });
    spec.length = heap.ask(LINE_DEF, (def) => calls.plimsoll_line_get(world, own.id, def)).length;
    own.spec = spec;
  }

  get tension() {
    const { calls, heap, world, id } = handleOf(this);
    return heap.ask(F64, (result) => calls.plimsoll_line_tension(world, id, result));
  }

  get length() {
    return /** @type {number} */ (this[PRIVATE].spec.length);
  }

  set length(_) {
    refuseAssignment('line', 'length');
  }

  get points() {
    return curveOf(this, 0);
  }

  /** @param {import('./api.js').Taken<Partial<import('./api.js').LineSpec>>} spec */
  set(spec) {
    const changes = check(LINE, spec, 'line', true);
    edit(this[PRIVATE].host, () => {
      handleOf(this);
      this.#define({ ...this[PRIVATE].spec, ...changes }, 'line');
    });
  }

  remove() {
    const own = this[PRIVATE];
    const { core, lines } = own.host;
    if (!lines.has(this)) return;
    edit(own.host, () => {
      if (lines.delete(this)) core.calls.plimsoll_line_destroy(core.world, own.id);
      own.id = 0;
    });
  }
}

/** @param {Line} line */
function handleOf(line) {
  const { host, id } = line[PRIVATE];
  if (!id) throw refusal('line-removed');
  const { calls, heap, world } = host.core;
  return { calls, heap, world, id };
}

/** As it hung `lag` ticks ago. @param {Line} line @param {number} lag */
export function curveOf(line, lag) {
  const { calls, heap, world, id } = handleOf(line);
  return heap.ask(CURVE, (result) => calls.plimsoll_draw_line(world, id, lag, result)).points;
}

/** It is not to be changed. @param {Line} line */
export const lineSpecOf = (line) => line[PRIVATE].spec;

/** The lines that are tied to a body. @param {Body} body */
export const linesOn = (body) =>
  [...body[PRIVATE].host.lines].filter(({ [PRIVATE]: { spec } }) =>
    [spec.from.body, spec.to.body].includes(body),
  );

/** A body, and all that lines join it to, however indirectly. @param {Body} body */
export function tiedTo(body) {
  const all = new Set([body]);
  for (const each of all) {
    for (const { from, to } of linesOn(each).map(lineSpecOf))
      for (const end of [from, to]) if (end.body) all.add(end.body);
  }
  return [...all];
}

/** The lines as a scene holds them. @param {Host} host @returns {import('./api.js').LineSpec<number>[]} */
export function describeLines({ lines, bodies }) {
  const indices = new Map([...bodies].map((body, i) => [body, i]));
  /** @type {(end: End) => any} */
  const saved = ({ body, ...rest }) => ({ ...(body && { body: indices.get(body) }), ...rest });
  return [...lines].map(({ [PRIVATE]: { spec } }) =>
    copy({ ...spec, from: saved(spec.from), to: saved(spec.to) }),
  );
}
