// The types of `plimsoll/trials`.
import type { Body } from '../sim/api.js';

export interface Progress<Row = unknown> {
  /** The rows that are in, in the order of the result. */
  rows: Row[];
}

export interface TrialOptions<Row = unknown> {
  /** It is given the share that is done, from 0 to 1. */
  onProgress?: (share: number, progress: Progress<Row>) => void;
  signal?: AbortSignal;
  /** One for each core unless given. With 0, all runs on this thread. The result is the same. */
  workers?: number;
}

/** Why a run's figures are not those of a steady state. */
export type Trouble = 'capsizes' | 'swamps' | 'porpoises' | 'loses-course' | 'unsettled';

/** What every run says of itself. */
export interface Run {
  settled: boolean;
  /** Null when it has settled. */
  trouble: Trouble | null;
  /** Those that the body had during it. */
  warnings: Body['warnings'];
}

export interface Verdict {
  floats: boolean;
  upright: boolean;
  text: string;
  /** What to do about a body that sinks or leans. It is empty for any other. */
  advice: string;
  warnings: Body['warnings'];
}

export interface Criterion {
  name:
    | 'area-0-30'
    | 'area-0-40'
    | 'area-30-40'
    | 'gz-30'
    | 'angle-of-max-gz'
    | 'gm'
    | 'steady-heel'
    | 'weather';
  /** For the worse side. */
  value: number;
  /** The least that is allowed, but for `steady-heel`, where it is the most. */
  required: number;
  unit: 'm·rad' | 'm' | '°';
  passes: boolean;
  /** False where the Code says that its weather criterion does not hold for such proportions. */
  inRange: boolean;
  warnings: Body['warnings'];
}

export interface ResistanceRow extends Run {
  speed: number;
  /** On the waterline's length at rest. */
  froude: number;
  /** In newtons, with the air's drag. */
  resistance: number;
  /** The effective power, in watts. */
  power: number;
  /** Amidships, in metres, positive downwards. */
  sinkage: number;
  /** The change from rest, in degrees, positive with the bow up. */
  trim: number;
}

export type Mode = 'surge' | 'sway' | 'heave' | 'roll' | 'pitch' | 'yaw';

export interface Decay extends Run {
  mode: 'heave' | 'roll' | 'pitch';
  /** The damped period. Both are null if it does not swing. */
  period: number | null;
  dampingRatio: number | null;
  time: number[];
  /** From its rest, in metres or degrees. */
  values: number[];
}

/** Motions are of the centre of mass, in metres or degrees for each metre of the waves' amplitude. */
export interface ResponseRow extends Run, Record<Mode, number> {
  period: number;
  wavelength: number;
  encounterPeriod: number;
  /** In degrees, by which each leads the crest at the centre of mass. */
  phases: Record<Mode, number>;
  /** In newtons, for each square metre of amplitude. */
  addedResistance: number;
}

export interface Manoeuvre extends Run {
  speed: number;
  /** In degrees, positive to starboard. */
  helm: number;
  /** At the shaft, in watts: what holds that speed on a straight course. */
  power: number;
}

export interface Turning extends Manoeuvre {
  /** In metres, and null if it never turns that far. */
  advance: number | null;
  transfer: number | null;
  tacticalDiameter: number | null;
  /** `[x, z]` from where the helm was put over. */
  track: number[][];
}

export interface Zigzag extends Manoeuvre {
  /** In degrees beyond the heading at which the helm was reversed. */
  overshoots: number[];
  time: number[];
  heading: number[];
}

export interface PolarRow extends Run {
  /** The true wind's speed, and the angle from the bow that it comes from. */
  wind: number;
  angle: number;
  /** In m/s. It is negative for a boat that goes astern. */
  speed: number;
  heel: number;
  leeway: number;
}

export interface CriteriaOptions extends Omit<TrialOptions<Criterion>, 'workers'> {
  /** The area of its bilge keels and bar keel, in m². */
  bilgeKeels?: number;
  /** Found from its midship section unless given. */
  bilge?: 'round' | 'sharp';
}
export interface ResistanceOptions extends TrialOptions<ResistanceRow> {
  speeds?: ArrayLike<number>;
}
export interface DecayOptions extends TrialOptions<Decay> {
  mode?: Decay['mode'];
  /** Where it is let go from, in metres or degrees. */
  amplitude?: number;
  /** With one it is towed, and is held in surge and yaw. */
  speed?: number;
}
export interface ResponseOptions extends TrialOptions<ResponseRow> {
  periods?: ArrayLike<number>;
  /** 180, the default, is head seas, 90 is from port, and 0 is from astern. */
  heading?: number;
  speed?: number;
  /** Of the waves, in metres. By default they are low enough for the answer to be linear. */
  amplitude?: number;
}
export interface ManoeuvreOptions<Row> extends TrialOptions<Row> {
  speed?: number;
  helm?: number;
}
export interface PolarOptions extends TrialOptions<PolarRow> {
  winds?: ArrayLike<number>;
  angles?: ArrayLike<number>;
}

export type TrialName =
  'criteria' | 'resistance' | 'decay' | 'response' | 'turning' | 'zigzag' | 'polar';
export interface ReportOptions extends TrialOptions<Run> {
  /** Those that apply to the body, unless given. */
  trials?: readonly TrialName[];
}

export function verdict(body: Body, options?: TrialOptions): Promise<Verdict>;
/** The general and the weather criteria of the 2008 Intact Stability Code. */
export function criteria(body: Body, options?: CriteriaOptions): Promise<Criterion[]>;
export function resistance(body: Body, options?: ResistanceOptions): Promise<ResistanceRow[]>;
export function decay(body: Body, options?: DecayOptions): Promise<Decay>;
export function response(body: Body, options?: ResponseOptions): Promise<ResponseRow[]>;
export function turning(body: Body, options?: ManoeuvreOptions<Turning>): Promise<Turning>;
export function zigzag(body: Body, options?: ManoeuvreOptions<Zigzag>): Promise<Zigzag>;
export function polar(body: Body, options?: PolarOptions): Promise<PolarRow[]>;
/** One HTML page, which has no script and needs no other file. */
export function report(body: Body, options?: ReportOptions): Promise<string>;
