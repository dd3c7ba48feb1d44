// How a scene had its bodies when it was opened, so that Reset can put them back.
import {
  announcedIn,
  asideOf,
  depthIn,
  jointsOn,
  lineSpecOf,
  recountTurns,
  settingsIn,
  specOf,
  stateOf,
  weatherIn,
} from '../../element/index.js';
import { add, norm, radiusOf, rotate, subtract } from '../../sim/index.js';
import { inFleet } from './fleet.js';
import { assemblyOf, isGrounded } from './joining.js';
import { anchorEndOf, bringAnchor, mooringsOf, spanOf } from './rigging.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').Line} Line */
/** @typedef {ReturnType<typeof startOf>} Start */

/** What is set aside outlasts a reload, but is copied at each edit, so only this many bodies have their starts there. */
const MOST_SET_ASIDE = 100;
/** @type {WeakMap<Body, Start>} */
const starts = new WeakMap();

/** A body that the reader has added has none. @param {Body} body @returns {Start | null | undefined} */
export function startFor(body) {
  const aside = asideOf(body);
  if (aside.joined && jointsOn(body).length > 0) return aside.joined;
  return 'start' in aside ? aside.start : starts.get(body);
}

/** It changes when the file is read another way. @param {Body} body */
const shapeOf = ({ mesh }) => `${mesh.bounds} ${mesh.hollows.length}`;

/** Half the tank's length, the depth, and half its width. @param {Figure} figure @param {number[]} position */
function roomAt(figure, position) {
  const { length = Infinity, width = Infinity, table = 0 } = settingsIn(figure)?.water.tank ?? {};
  return [length / 2 + (position[0] < 0 ? table : 0), depthIn(figure, position), width / 2];
}

/** The height of the waves at a place. @param {Figure} figure @param {number[]} position */
const waveAt = (figure, [x, , z]) =>
  weatherIn(figure).height > 0 ? (figure.sim?.sea.height(x, z) ?? 0) : 0;

/** A mooring's anchor, and what tells it from one that the reader has made since. @param {Line} line */
function anchorOf(line) {
  const [spec, end] = [lineSpecOf(line), anchorEndOf(line)];
  const cleat = spec[end === 'to' ? 'from' : 'to'].position;
  return { key: `${cleat} ${spec.stiffness}`, position: Array.from(spec[end].position ?? []) };
}

/** What a winch or a parting changes in a line, and what tells it from the others. @param {Line} line */
function windingOf(line) {
  const { from, to, stiffness, length, speed, broken } = lineSpecOf(line);
  const cleats = [from, to].map(({ body, position }) => body && `on ${position}`);
  return { key: `${cleats} ${stiffness}`, length, speed, broken };
}

/** @param {Figure} figure @param {Body} body */
function startOf(figure, body) {
  const { position, rotation, velocity, angularVelocity, floodedVolume } = body;
  const [[x, y, z], radius] = [position, radiusOf(body)];
  const reach = [Math.abs(x), -y, Math.abs(z)];
  return {
    position,
    motion: { rotation, velocity, angularVelocity },
    water: { floodedVolume, hollows: stateOf(body).hollows },
    shape: shapeOf(body),
    open: Boolean(specOf(body).open),
    scale: body.scale,
    center: body.centerOfMass,
    wave: waveAt(figure, position),
    needs: roomAt(figure, position).map((room, i) => Math.min(room, reach[i] + radius)),
    joints: jointsOn(body).length,
    travels: jointsOn(body).map(({ travel }) => travel),
    anchors: mooringsOf(body).map(anchorOf),
  };
}

/** Notes how each scene opens. Work that was kept brings its own notes, which then take the place of these. @param {Figure} figure */
export function noteStarts(figure) {
  figure.addEventListener('ready', () => {
    const { sim, view } = figure;
    const lines = sim?.lines.slice(0, MOST_SET_ASIDE).map(windingOf);
    asideOf(sim).start = { camera: view.camera, lines, tank: settingsIn(figure)?.water.tank };
    for (const [i, body] of (sim?.bodies ?? []).filter((each) => !inFleet(each)).entries()) {
      if (i < MOST_SET_ASIDE) asideOf(body).start = startOf(figure, body);
      else starts.set(body, startOf(figure, body));
    }
  });
  figure.addEventListener('change', (event) => {
    if (announcedIn(event).control === 'blocks') noteAfresh(figure);
  });
}

/** Notes the bodies' places as those that Reset brings back. @param {Figure} figure */
export function noteAfresh(figure) {
  for (const body of figure.sim?.bodies ?? []) asideOf(body).start = startOf(figure, body);
}

/** A new joint holds only as its bodies now lie, so that is their start for as long as they have joints. @param {Figure} figure @param {Body} body */
export function noteJoined(figure, body) {
  if (jointsOn(body).length === 0) return;
  for (const each of assemblyOf(body)) asideOf(each).joined = startOf(figure, each);
}

/** Gives a body the water that it had, in proportion if it has been resized. @param {Body} body */
export function refill(body) {
  const start = startFor(body);
  if (!start || start.shape !== shapeOf(body)) return;
  const [{ floodedVolume, hollows }, growth] = [start.water, (body.scale / start.scale) ** 3];
  if (floodedVolume > 0) body.set({ floodedVolume: growth * floodedVolume });
  if (hollows && start.open === Boolean(specOf(body).open))
    body.set({
      hollows: hollows.map(({ water = 0, air = 0 }) => ({
        water: growth * water,
        air: growth * air,
      })),
    });
}

/** The scene's anchors go back to their places, and the reader's come along. @param {Body} body @param {Start} start @param {number[]} before */
function putAnchorsBack(body, start, before) {
  const unused = new Set(start.anchors);
  for (const line of mooringsOf(body)) {
    const { key, position } = anchorOf(line);
    const apart = (/** @type {Start['anchors'][0]} */ old) =>
      norm(subtract(old.position, position));
    const [own] = [...unused].filter((old) => old.key === key).sort((a, b) => apart(a) - apart(b));
    if (unused.delete(own)) line.set({ [anchorEndOf(line)]: { position: own.position } });
    else bringAnchor(line, subtract(body.position, before));
  }
}

/** @param {Body} body */
const isHeld = (body) => isGrounded(body) || specOf(body).lock?.includes('y');

/**
 * Its start, if it can go back there. One that has been reshaped might now lie in its neighbour or
 * tear its joints, and a wall or the bed may have taken its place.
 * @param {Figure} figure @param {Body} body
 */
function usableStart(figure, body) {
  const [start, joints] = [startFor(body), jointsOn(body).length];
  if (!start || start.shape !== shapeOf(body) || joints > (start.joints ?? 0)) return undefined;
  if (start.scale !== body.scale && (joints > 0 || !isHeld(body))) return undefined;
  const cramped = roomAt(figure, start.position).some((room, i) => room < start.needs[i]);
  return cramped ? undefined : start;
}

/**
 * Puts bodies that joints hold together, or a single one, where their scene had them, dry, and returns whether it could.
 * What is fixed stays where it is.
 * @param {Figure} figure @param {Body[]} assembly
 */
export function putBack(figure, assembly) {
  const moving = assembly.filter((body) => !specOf(body).fixed);
  const all = moving.flatMap((body) => usableStart(figure, body) ?? []);
  if (all.length < moving.length) return false;
  // They go as high on the waves as they were, and all by as much.
  const rider = all.find(({ position, wave }, i) => position[1] - wave > -radiusOf(moving[i]));
  const lift = rider && !assembly.some(isHeld) ? waveAt(figure, rider.position) - rider.wave : 0;
  moving.forEach((body, i) => {
    const [start, before] = [all[i], body.position];
    // Its hull goes where it was, wherever ballast has moved its centre.
    const moved = rotate(start.motion.rotation, subtract(body.centerOfMass, start.center));
    const position = add(add(start.position, moved, body.scale), [0, lift, 0]);
    body.set({ ...start.motion, position, floodedVolume: 0 });
    putAnchorsBack(body, start, before);
  });
  moving.forEach((body, i) => {
    const [joints, { travels }] = [jointsOn(body), all[i]];
    joints.forEach((joint, k) =>
      recountTurns(joint, travels?.length === joints.length ? travels[k] : 0),
    );
  });
  return true;
}

/** Mends the lines that have parted, and winds back those that have winches. Their bodies are in place by now. @param {Figure} figure */
export function restoreLines({ sim }) {
  /** @type {Set<ReturnType<typeof windingOf>>} */
  const unused = new Set(asideOf(sim).start?.lines);
  for (const line of sim?.lines ?? []) {
    const now = windingOf(line);
    const [first] = [...unused].filter(({ key }) => key === now.key);
    unused.delete(first);
    const [wound, parted] = [now.speed !== undefined, now.broken && !first?.broken];
    if (!wound && !parted) continue;
    const length = (wound ? first?.length : undefined) ?? line.length;
    line.set({
      broken: first?.broken ?? null,
      speed: first?.speed ?? null,
      length: first ? length : Math.max(length, spanOf(line)),
    });
  }
}

/** Fills a tank again, to where its scene had it if it is still that tank. @param {Figure} figure */
export function refillTank(figure) {
  const [tank, first] = [settingsIn(figure)?.water.tank, asideOf(figure.sim).start?.tank];
  if (!tank) return;
  const same = /** @type {const} */ (['length', 'width', 'rim']).every(
    (key) => tank[key] === first?.[key],
  );
  const { spilled = 0, tare } = same ? first : {};
  figure.sim?.set({ water: { tank: { ...tank, spilled, tare } } });
}
