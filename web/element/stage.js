// A figure's canvas and its frame loop. Frames are asked for only while there is something new to see.
import {
  Camera,
  aspectWithin,
  describeFrame,
  drawLoadedMarks,
  marksAwaited,
  sharedRenderer,
  stagingOf,
  stillLookOf,
} from '../render/index.js';
import { QUALITIES, TICKS_PER_SECOND, isDisposed, lagOf, posesOf, prepare } from '../sim/index.js';
import { h } from '../ui/index.js';
import { hides, nameIn } from './lab.js';
import { wordsOf } from './page/language.js';
import { createLayer } from './layer.js';
import { Pace } from './pace.js';
import { isOver, playOn } from './page/story.js';
import { magnificationOf } from './controls/screen.js';

/** @typedef {import('./figure.js').Figure} Figure */

/** A longer gap between frames slows the simulation, so that a slow machine does not fall further behind. */
const LONGEST_FRAME = 0.25;
/** A display of over 100 Hz gets every second frame or fewer, since the sim has only 60 ticks a second. */
const SHORTEST_FRAME = 0.0095;
/** The most pixels to draw. */
const MAX_PIXELS = 4e6;
/** The pixels that a moving picture has where there is no GPU. */
const SOFTWARE_PIXELS = 3e5;

export class Stage {
  canvas = h('canvas', { 'aria-hidden': 'true' });
  camera = new Camera();
  /** The last one drawn. @type {import('../render/index.js').Frame | undefined} */
  frame;
  /** While the reader holds a body, the camera keeps still. */
  holding = false;
  /** Which of the selected body's ballast weights the arrow keys move, or -1. */
  weight = -1;
  visible = false;
  /** Whether its time has been set since the last frame. */
  jumped = false;
  /** While a clip is recorded, the clock is the clip's, and this is the pixels along the picture's longer side. */
  recording = 0;
  layer = createLayer(this.canvas);
  /** What the bench's kit, which loads on demand, adds to each picture. @type {import('./bench/kit.js').Props | undefined} */
  props;
  spent = { ticks: 0, ticking: 0, frames: 0, drawing: 0 };
  #figure;
  #listener;
  #request = 0;
  #last = 0;
  #lag = 0;
  #inFrame = false;
  #pace = new Pace();
  /** How the picture on the canvas looks, if nothing in it is moving. @type {string | undefined} */
  #look;

  /**
   * @param {Figure} figure
   * @param {{ drawn(ticked: boolean): void, failed(error: unknown): void }} listener
   */
  constructor(figure, listener) {
    this.#figure = figure;
    this.#listener = listener;
  }

  /** The picture's width and height in CSS pixels, or a usual size where it is not laid out. */
  get sides() {
    return [this.canvas.clientWidth || 640, this.canvas.clientHeight || 360];
  }

  /** Asks for a frame, which comes as soon as the figure can be seen. */
  redraw() {
    if (!this.#inFrame) this.#look = undefined;
    this.#ask();
  }

  #ask() {
    if (this.#inFrame || this.#request || this.recording || !this.visible || document.hidden)
      return;
    this.#request = requestAnimationFrame((now) => this.#run(now));
  }

  /** Stops, and gives up its share of the GPU. */
  rest() {
    cancelAnimationFrame(this.#request);
    this.#request = this.#last = 0;
    if (this.frame) sharedRenderer().release(this);
    this.frame = this.#look = undefined;
  }

  /**
   * Moves the camera, and returns whether it still has some way to go.
   * @param {import('../sim/index.js').Sim} sim @param {import('../sim/index.js').Pose[]} poses
   * @param {number} seconds Since the last frame.
   */
  aim(sim, poses, seconds, paused = this.#figure.paused) {
    const { selected, view } = this.#figure;
    const margins = this.layer.margins(stagingOf(sim, view) === 'ocean');
    const shifting = this.camera.makeRoom(margins, paused ? Infinity : seconds);
    const aspect = aspectWithin(this.sides[0] / this.sides[1], this.camera.margins);
    const state = { selected, view, poses, seconds, aspect, still: paused };
    return this.camera.follow(sim, state) || shifting;
  }

  /** @param {import('../sim/index.js').Sim} sim @param {number} seconds */
  #pass(sim, seconds) {
    if (playOn(this.#figure, sim, seconds)) this.camera.hurried = true;
  }

  /** @param {number} now In milliseconds. */
  #run(now) {
    const { sim, paused, speed, view } = this.#figure;
    const seconds = this.#last ? Math.min(LONGEST_FRAME, (now - this.#last) / 1000) : 0;
    this.#request = 0;
    if (seconds > 0 && seconds < SHORTEST_FRAME && (view.quality ?? 'auto') === 'auto')
      return this.#ask();
    this.#last = 0;
    if (!sim || isDisposed(sim) || this.recording) return;
    let again = !paused;
    const before = sim.time;
    this.#inFrame = true;
    try {
      const start = performance.now();
      // The clock waits a few frames for a new body's solves, which would not fit in one.
      if (!paused && prepare(sim)) this.#pass(sim, seconds * speed);
      const ticked = performance.now();
      this.#lag = this.#figure.paused ? 0 : lagOf(sim);
      this.#pace.record(paused ? 0 : seconds);
      const poses = posesOf(sim, this.#lag);
      if (!this.holding && this.aim(sim, poses, seconds)) again = true;
      if (!this.draw(again ? 'moving' : 'still', poses)) return;
      const { spent } = this;
      spent.ticks += Math.max(0, Math.round(TICKS_PER_SECOND * (sim.time - before)));
      spent.ticking += ticked - start;
      spent.frames++;
      spent.drawing += performance.now() - ticked;
    } catch (error) {
      return this.#listener.failed(error);
    } finally {
      this.#inFrame = false;
    }
    if (again) {
      this.#last = now;
      this.#ask();
    }
    const { jumped } = this;
    this.jumped = false;
    this.#listener.drawn(jumped || sim.time !== before);
  }

  /** Moves on by one frame of a clip, and draws it however long that takes. @param {import('../sim/index.js').Sim} sim @param {number} seconds */
  async expose(sim, seconds) {
    const before = sim.time;
    if (this.#figure.loop || !isOver(this.#figure, sim))
      this.#pass(sim, seconds * this.#figure.speed);
    this.#lag = lagOf(sim);
    if (!this.holding) this.aim(sim, posesOf(sim, this.#lag), seconds, false);
    const drawn = await this.drawWhole('best');
    this.#listener.drawn(sim.time !== before);
    return drawn;
  }

  /** Draws at once, and again for as long as a shader or the code for its marks was missing. @param {'moving' | 'still' | 'best'} purpose */
  async drawWhole(purpose) {
    while (!this.draw(purpose)) {
      const awaited = sharedRenderer().linking ?? (this.frame && marksAwaited(this.frame));
      if (!awaited) return false;
      await awaited;
    }
    return true;
  }

  /**
   * Draws the sim as it is, and returns whether it could.
   * @param {'moving' | 'still' | 'best'} purpose How much time the frame is worth. The best is
   *   to be saved, so it leaves no room for what lies over the picture.
   * @param {import('../sim/index.js').Pose[]} [poses] If they have been read already.
   */
  draw(purpose, poses) {
    const { canvas } = this;
    const { sim, view, selected } = this.#figure;
    const [across, down] = this.sides;
    const ratio =
      this.recording / Math.max(across, down) ||
      Math.min(
        devicePixelRatio,
        2,
        Math.sqrt(MAX_PIXELS / (across * down)),
        4096 / Math.max(across, down),
      );
    const pixels = (/** @type {number} */ scale) =>
      [across, down].map((side) => Math.max(1, Math.round(side * scale)));
    const [fullWidth, fullHeight] = pixels(ratio);
    if (canvas.width !== fullWidth || canvas.height !== fullHeight) {
      Object.assign(canvas, { width: fullWidth, height: fullHeight });
      this.#look = undefined;
    }
    const pen = canvas.getContext('2d');
    if (!sim || !pen) return false;
    const renderer = sharedRenderer();
    const affordable = renderer.software
      ? Math.sqrt(SOFTWARE_PIXELS / (across * down))
      : ratio * this.#pace.sharpness;
    const [width, height] = pixels(purpose === 'moving' ? Math.min(ratio, affordable) : ratio);
    const asked = QUALITIES.indexOf(view.quality ?? 'auto');
    const paced = purpose === 'moving' ? this.#pace.quality : 2;
    const quality = asked >= 0 ? asked : renderer.software ? (purpose === 'best' ? 2 : 0) : paced;
    const shot = {
      orbit: this.camera.orbit,
      margins: purpose === 'best' ? { top: 0, right: 0, bottom: 0 } : this.camera.margins,
      view,
      selected,
      lag: this.#lag,
      poses: poses ?? posesOf(sim, this.#lag),
      quality,
      disguised: hides(view, ['density']),
      nameOf: (/** @type {import('../sim/index.js').Body} */ body) =>
        nameIn({ view, sim }, body, wordsOf(this.#figure)),
      width,
      height,
    };
    this.frame = describeFrame(sim, shot, this.frame);
    this.props?.place(this.frame);
    canvas.classList.toggle('cutaway', Boolean(this.frame.tank));
    const look = purpose === 'moving' ? stillLookOf(this.frame) : undefined;
    if (look && look === this.#look) return true;
    this.#look = undefined;
    const marks = marksAwaited(this.frame)?.then(() => this.redraw());
    if (!renderer.draw(this, this.frame, pen)) return false;
    if (marks) return false;
    this.#look = look;
    const unit = magnificationOf(this.#figure);
    drawLoadedMarks(
      pen,
      this.frame,
      ratio * unit,
      { words: wordsOf(this.#figure), units: view.units, weight: this.weight },
      this.layer.room(purpose === 'best', unit),
    );
    this.props?.paint(pen, this.frame, ratio * unit);
    return true;
  }
}

/** The key under which a figure keeps its stage, where the script's lazy parts find it too. */
export const STAGE = Symbol.for('stage');

/** Running totals of the ticks and frames so far, and of the milliseconds that they took. @param {Figure} figure */
export const timingsOf = (figure) => ({ ...figure[STAGE].spent });

/** Where the camera was in the last frame. @param {Figure} figure */
export const eyeOf = (figure) => figure[STAGE].frame?.lens.eye;

/** Makes the camera's present place the chosen one, which a saved scene keeps. @param {Figure} figure */
export function holdCamera(figure) {
  const { target, distance } = figure[STAGE].camera.orbit;
  figure.view = { camera: { ...figure.view.camera, target, distance } };
}

/** Lets the camera find the bodies again: once, if it is not following them. @param {Figure} figure @param {import('../sim/index.js').Camera} camera */
export function reframe(figure, camera) {
  figure.view = { camera };
  figure[STAGE].camera.hurried = true;
  const { sim, view } = figure;
  if (!sim || view.follow !== false) return;
  figure[STAGE].camera.reset(view.camera);
  figure[STAGE].aim(sim, posesOf(sim, 0), 0);
  holdCamera(figure);
}

/** Tells a figure which of its edges a page's own controls hide. @param {Figure} figure @param {import('./layer.js').Edges} edges */
export function coverEdges(figure, edges) {
  if (figure[STAGE].layer.cover(edges)) figure[STAGE].redraw();
}
