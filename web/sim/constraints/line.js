import { attachedTo, endsForCore, handleFor, placeOf, withBodies, withIndices } from './ends.js';
import { refusal, refuseAssignment } from '../errors.js';
import { PRIVATE, hide } from '../private-key.js';
import { check, copy, merged } from '../scene/check.js';
import { LINE, checkLine } from '../scene/lines.js';
import { edit } from '../time/edits.js';
import { add, norm, subtract } from '../vectors.js';
import { F64, U32 } from '../wasm/codec.js';
import { succeed } from '../wasm/heap.js';
import { CURVE, LINE_DEF, LINE_NODES, MAX_LINES, NODES } from '../wasm/structs.js';

/** @typedef {import('../body.js').Body} Body */
/** @typedef {import('../sim.js').Host} Host */
/** @typedef {import('../api.js').LineSpec<Body>} Spec */
/** @typedef {import('../errors.js').Path} Path */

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
    const { memory, ...spec } = withBodies(own.host, full, path);
    if (spec.length === undefined)
      check(LINE.fields.length, norm(subtract(placeOf(spec.from), placeOf(spec.to))), [
        path,
        'length',
      ]);
    checkLine(spec, path);
    const stiffness = spec.stiffness ?? (spec.kind === 'spring' ? 0 : undefined);
    heap.scope(() => {
      const given = { ...spec, stiffness, ...endsForCore(spec) };
      const def = heap.put(LINE_DEF, given, calls.plimsoll_default_line_def);
      if (own.id) succeed(calls.plimsoll_line_set(world, own.id, def));
      else own.id = heap.ask(U32, (id) => calls.plimsoll_line_create(world, def, id));
    });
    spec.length ??= definitionOf(this).length;
    own.spec = spec;
    if (memory && spec.mass) recall(this, memory);
  }

  get tension() {
    const { calls, heap, world, id } = handleOf(this);
    return heap.ask(F64, (result) => calls.plimsoll_line_tension(world, id, result));
  }

  get length() {
    return /** @type {number} */ (lineSpecOf(this).length);
  }

  set length(_) {
    refuseAssignment('line', 'length');
  }

  get broken() {
    return lineSpecOf(this).broken ?? false;
  }

  get points() {
    return curveOf(this, 0);
  }

  /** @param {import('../api.js').Taken<Partial<import('../api.js').LineSpec>>} spec */
  set(spec) {
    const changes = check(LINE, spec, 'line', true);
    edit(this[PRIVATE].host, () => {
      handleOf(this);
      this.#define({ ...lineSpecOf(this), ...changes }, 'line');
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
const handleOf = (line) => handleFor(line, 'line-removed');

/** @param {Line} line */
function definitionOf(line) {
  const { calls, heap, world, id } = handleOf(line);
  return heap.ask(LINE_DEF, (def) => calls.plimsoll_line_get(world, id, def));
}

/** As it hung `lag` ticks ago. @param {Line} line @param {number} lag */
export function curveOf(line, lag) {
  const { calls, heap, world, id } = handleOf(line);
  return heap.ask(CURVE, (result) => calls.plimsoll_draw_line(world, id, lag, result)).points;
}

/** With the length that a winch has made, and whether it has parted. It is not to be changed. @param {Line} line @returns {Spec} */
export function lineSpecOf(line) {
  const { spec, id } = line[PRIVATE];
  if (!id || (!spec.speed && !spec.strength)) return spec;
  const { length, broken } = definitionOf(line);
  return merged(spec, { length, broken: broken || undefined });
}

/** The lines that are tied to a body. @param {Body} body */
export const linesOn = (body) => attachedTo(body[PRIVATE].host.lines, body);

/** What a scene keeps of a line with mass: its length, each node's place from the first, and each one's velocity. @param {Line} line */
function memoryOf(line) {
  const { calls, heap, world, id } = handleOf(line);
  const { positions, velocities } = heap.ask(NODES, (nodes) =>
    calls.plimsoll_line_get_nodes(world, id, nodes),
  );
  const places = positions.flatMap((place) => subtract(place, positions[0]));
  return [
    line.length,
    ...places.map((value) => Number(value.toPrecision(8))),
    ...velocities.flat().map((value) => Number(value.toFixed(4)) + 0),
  ];
}

/** A memory of another length, or of other ends, is passed over. @param {Line} line @param {number[]} memory */
function recall(line, [length, ...values]) {
  const { calls, heap, world, id } = handleOf(line);
  if (length !== line.length || values.length !== 6 * LINE_NODES) return;
  const all = Array.from({ length: 2 * LINE_NODES }, (_, i) => values.slice(3 * i, 3 * i + 3));
  const first = placeOf(line[PRIVATE].spec.from);
  const positions = all.slice(0, LINE_NODES).map((place) => add(place, first));
  const nodes = { positions, velocities: all.slice(LINE_NODES) };
  heap.scope(() => succeed(calls.plimsoll_line_set_nodes(world, id, heap.put(NODES, nodes))));
}

/** The lines as a scene holds them. @param {Host} host @returns {import('../api.js').LineSpec<number>[]} */
export function describeLines(host) {
  const specs = [...host.lines].map((line) => {
    const spec = lineSpecOf(line);
    return spec.mass && !spec.broken ? { ...spec, memory: memoryOf(line) } : spec;
  });
  return copy(withIndices(host, specs));
}
