// What a sim's plots have recorded: every reading of its tank, and of each body that has been selected.
import {
  RADIANS,
  TICKS_PER_SECOND,
  add,
  bodySetOf,
  dot,
  jointSpecOf,
  jointsOn,
  linesOn,
  norm,
  scaled,
  settingsOf,
} from '../../sim/index.js';
import { scaleLoad } from '../bench/balances.js';
import { GIVES_AWAY } from '../lab.js';
import { asideOf } from '../set-aside.js';
import { READINGS, TANK_READINGS } from './quantities.js';
import { TimeRecord, HALF_TICK, watchForks } from './record.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').Sim} Sim */

/** In seconds, between samples. */
const INTERVAL = 3 / TICKS_PER_SECOND;
/** So many bodies are sampled, those last selected. The others keep what they have. */
const MOST_WATCHED = 8;

/** In size, whatever its sign. @param {number[]} values */
const greatest = (values) => values.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);

/** The part of a force that is level and along a body's heading. @param {Body} body @param {number[]} force */
const ahead = ({ heading }, force) =>
  dot(force, [Math.cos(heading * RADIANS), 0, Math.sin(heading * RADIANS)]);

/** @param {{ force: number[] }[]} parts */
const sumOf = (parts) => parts.reduce((sum, { force }) => add(sum, force), [0, 0, 0]);

/** The one that is plotted: its first that can move, or else its first. @param {Body} body @returns {import('../../sim/index.js').Joint | undefined} */
const jointOf = (body) => jointsOn(body).find(({ kind }) => kind !== 'weld') ?? jointsOn(body)[0];

/** That joint's force on the body, whichever end it is. @param {Body} body */
function reactionOn(body) {
  const joint = jointOf(body);
  if (!joint) return [0, 0, 0];
  return scaled(joint.reaction.force, jointSpecOf(joint).from.body === body ? 1 : -1);
}

/** @type {typeof READINGS} */
const BODY_READINGS = {
  ...READINGS,
  heave: { unit: 'm', of: (body) => [body.position[1]] },
  velocity: { unit: 'm/s', of: (body) => body.velocity },
  heel: { unit: '°', of: (body) => [body.heel] },
  scale: { unit: 'N', of: (body, sim) => [scaleLoad(sim, body)] },
  flooded: { unit: 'm³', of: (body) => [body.floodedVolume] },
  speed: { unit: 'm/s', of: (body) => [norm(body.velocity)] },
  tension: { unit: 'N', of: (body) => [greatest(linesOn(body).map(({ tension }) => tension))] },
  thrust: { unit: 'N', of: (body) => sumOf(body.thrusters) },
  drive: { unit: 'N', of: (body) => [ahead(body, sumOf(body.sails))] },
  foils: { unit: 'N', of: (body) => sumOf(body.foils) },
  travel: {
    unit: '°',
    unitFor: (body) => (jointOf(body)?.kind === 'slider' ? 'm' : '°'),
    of: (body) => [jointOf(body)?.travel ?? 0],
  },
  power: { unit: 'W', of: (body) => [jointOf(body)?.power ?? 0] },
  reaction: { unit: 'N', of: reactionOn, givesAway: GIVES_AWAY.force },
  acceleration: { unit: 'm/s²', of: (body) => body.acceleration },
  contact: { unit: 'N', of: (body) => body.forces.contact.force, givesAway: GIVES_AWAY.force },
};
export const PLOTTED = { ...BODY_READINGS, ...TANK_READINGS };

/** The record of one set of readings. @param {Sim} sim @param {Body} body @param {typeof READINGS} readings */
function createLog(sim, body, readings) {
  const read = () => Object.values(readings).map(({ of }) => of(body, sim));
  /** The reading that each column is of. */
  const names = read().flatMap((values, i) => values.map(() => Object.keys(readings)[i]));
  const record = new TimeRecord(sim, names.length);
  return {
    sample(afresh = false) {
      if (afresh || record.isDue(INTERVAL)) record.write(read().flat());
    },
    /** @param {string} name @param {number} since */
    series: (name, since) =>
      names.flatMap((each, column) => (each === name ? [record.points(column, since)] : [])),
  };
}

/** @param {Sim} sim */
function createLogbook(sim) {
  /** By body, and the tank's by the sim. A body that has gone may come back. @type {WeakMap<Body | Sim, ReturnType<typeof createLog>>} */
  const logs = new WeakMap();
  /** @type {Body[]} */
  let watched = [];
  const voidAfter = watchForks(sim);
  /** Each Reset starts a new plot. The record before it stays, for a rewind or an undo to show. @type {{ time: number, count: number }[]} */
  let resets = [];
  let counted = asideOf(sim).resets ?? 0;

  /** Whether there has been another. */
  function noteResets() {
    const [now, end] = [asideOf(sim).resets ?? 0, voidAfter()];
    resets = resets.filter(({ time, count }) => count <= now && time < end + HALF_TICK);
    if (now > counted) resets.push({ time: sim.time, count: now });
    const changed = now !== counted;
    counted = now;
    return changed;
  }

  /** @type {(name: string, body: Body) => Body | Sim} */
  const ownerOf = (name, body) => (name in TANK_READINGS ? sim : body);
  /** @param {Body | Sim} owner @param {Body} body */
  function logOf(owner, body) {
    const log =
      logs.get(owner) ?? createLog(sim, body, owner === sim ? TANK_READINGS : BODY_READINGS);
    logs.set(owner, log);
    return log;
  }

  return {
    /** @param {Body} selected */
    sample(selected) {
      const afresh = noteResets();
      if (watched[0] !== selected) watched = [...new Set([selected, ...watched])];
      const present = watched.filter((body) => bodySetOf(sim).has(body));
      for (const body of present.slice(0, MOST_WATCHED)) logOf(body, body).sample(afresh);
      if (settingsOf(sim).water.tank) logOf(sim, selected).sample(afresh);
    },

    /** The points of each of a reading's components, up to now. @param {string} name @param {Body} body @param {number} [since] */
    series(name, body, since = -Infinity) {
      const reset = resets.findLast(({ time }) => time < sim.time + HALF_TICK)?.time ?? since;
      return logOf(ownerOf(name, body), body).series(name, Math.max(since, reset));
    },

    /** Forgets the record that has this reading. @param {string} name @param {Body} body */
    clear: (name, body) => logs.delete(ownerOf(name, body)),
  };
}

/** A plot's control is made again at times, and its records outlast it. @type {WeakMap<Sim, ReturnType<typeof createLogbook>>} */
const logbooks = new WeakMap();

/** @param {Sim} sim */
export function logbookOf(sim) {
  const logbook = logbooks.get(sim) ?? createLogbook(sim);
  logbooks.set(sim, logbook);
  return logbook;
}
