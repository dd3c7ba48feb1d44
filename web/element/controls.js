// The controls that an author can name, each bound to a figure through its public properties.
import { measureText } from '../render/measures.js';
import { FLUIDS, MATERIALS } from '../sim/scene/catalog.js';
import { settingsOf, specOf } from '../sim/inspect.js';
import {
  BODY,
  CHANGES,
  MESH_OPTIONS,
  VIEW,
  WATER,
  WAVE,
  steepnessOf,
  wavesOf,
} from '../sim/scene/schema.js';
import { deepest, expand } from '../sim/scene/seas.js';
import { longestSide } from '../sim/vectors.js';
import { DEFAULT_OPACITY } from '../render/frame.js';
import { h, icon } from './dom.js';
import { CONTROLS, translated } from './text.js';
import { menu, remade, slider } from './widgets.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./widgets.js').Widget} Widget */

const SLOW = 0.2;

/** Tells the page that the reader changed something. @param {Figure} figure @param {string} control @param {unknown} value */
export function announce(figure, control, value) {
  figure.dispatchEvent(new CustomEvent('change', { bubbles: true, detail: { control, value } }));
}

/**
 * Changes the sim without a jolt. Paused, no time passes to blend over, so the change is at once.
 * @param {Figure} figure @param {import('../sim/api.js').Changes} changes
 */
export function ease(figure, changes, seconds = 0.3) {
  figure.sim?.set(changes, { blend: figure.paused ? 1e-3 : seconds * figure.speed });
}

/** The sea's waves, each with a steepness. @param {Figure} figure */
export function wavesIn({ sim }) {
  return (sim ? wavesOf(settingsOf(sim).sea) : []).map((wave) => ({
    wavelength: wave.wavelength,
    steepness: steepnessOf(wave),
    direction: wave.direction ?? 0,
    phase: wave.phase ?? 0,
  }));
}

/** @type {(figure: Figure, name: string, field: import('../sim/scene/check.js').Field, binding: Parameters<typeof slider>[1]) => Widget} */
export const announcedSlider = (figure, name, field, binding) =>
  slider(field, {
    ...binding,
    set(value) {
      binding.set(value);
      announce(figure, name, value);
    },
  });

/**
 * Shows the first wave's value, and moves all the waves with it, so that the sea keeps its character.
 * @param {'wavelength' | 'steepness' | 'direction'} name
 * @returns {(figure: Figure) => Widget}
 */
const wholeSea = (name) => (figure) => {
  /** Each wave's value over the first's, remembered so that a trip through zero loses nothing. */
  let shares = [1];
  const { max = Infinity, min = 0 } = WAVE.fields[name];
  return announcedSlider(figure, name, WAVE.fields[name], {
    get: () => wavesIn(figure)[0]?.[name],
    set(value) {
      const waves = wavesIn(figure);
      const first = waves[0][name];
      if (first > 0) shares = waves.map((wave) => wave[name] / first);
      waves.forEach((wave, i) => {
        const moved = name === 'direction' ? wave[name] + value - first : value * (shares[i] ?? 1);
        wave[name] = Math.min(max, Math.max(min, moved));
      });
      ease(figure, { sea: { ...(figure.sim && expand(settingsOf(figure.sim).sea)), waves } });
    },
  });
};

/** @param {Figure} figure @param {() => void} reset @returns {Widget} */
export function playback(figure, reset = () => figure.reset()) {
  /** @type {(name: string, path: string, action: () => unknown) => HTMLButtonElement} */
  const button = (name, path, action) =>
    h(
      'button',
      { type: 'button', part: 'button', title: name, 'aria-label': name, onclick: action },
      icon(path),
    );
  /** @type {(name: string, path: string, property: 'paused' | 'speed', next: () => unknown) => HTMLButtonElement} */
  const setter = (name, path, property, next) =>
    button(name, path, () =>
      announce(figure, property, Object.assign(figure, { [property]: next() })[property]),
    );
  const [PLAY, PAUSE] = ['M8 5v14l11-7z', 'M8.5 5v14M15.5 5v14'];
  const pause = setter(CONTROLS.pause, PAUSE, 'paused', () => !figure.paused);
  const slow = setter(CONTROLS.slow, 'M4 17a9 9 0 1 1 16 0M12 14l-4-4', 'speed', () =>
    figure.speed < 1 ? 1 : SLOW,
  );
  const step = button(CONTROLS.step, 'M6 6v12l9-6zM18 6v12', () => {
    figure.paused = true;
    figure.sim?.step();
    announce(figure, 'paused', true);
  });
  const again = button(CONTROLS.reset, 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13', () => {
    reset();
    announce(figure, 'reset', undefined);
  });
  return {
    node: h(
      'div',
      { class: 'playback', part: 'playback', role: 'group', 'aria-label': CONTROLS.playback },
      pause,
      step,
      slow,
      again,
    ),
    sync() {
      slow.setAttribute('aria-pressed', String(figure.speed < 1));
      const name = figure.paused ? CONTROLS.play : CONTROLS.pause;
      if (pause.title === name) return;
      pause.title = name;
      pause.setAttribute('aria-label', name);
      pause.querySelector('path')?.setAttribute('d', figure.paused ? PLAY : PAUSE);
    },
  };
}

/** A name from the catalogue or the schema, as people read it. @param {string} name */
export const titled = (name) =>
  translated(name === 'pla' ? 'PLA' : name[0].toUpperCase() + name.slice(1).replace('-', ' '));

/** @type {(figure: Figure, name: string, density: number) => string} */
const substance = (figure, name, density) =>
  CONTROLS.substance(
    titled(name),
    measureText(density, 'kg/m³', figure.view.units, figure.view.units === 'us' ? 3 : 5),
  );

/** A widget whose fixed text has units in it. @param {(figure: Figure) => Widget} make @returns {(figure: Figure) => Widget} */
const inUnits = (make) => (figure) =>
  remade(
    () => figure.view.units,
    () => make(figure),
  );

/** @type {Record<string, (figure: Figure) => Widget>} */
export const CONTROL_MAKERS = {
  wavelength: wholeSea('wavelength'),
  steepness: wholeSea('steepness'),
  direction: wholeSea('direction'),
  density: (figure) =>
    announcedSlider(figure, 'density', BODY.fields.density, {
      get: () => figure.selected?.density,
      set: (density) => figure.selected?.set({ density }),
    }),
  material: inUnits((figure) =>
    menu(
      CONTROLS.material,
      [
        ['', CONTROLS.custom],
        ...Object.entries(MATERIALS).map(
          ([name, { density }]) =>
            /** @type {[string, string]} */ ([name, substance(figure, name, density)]),
        ),
      ],
      {
        get: () => figure.selected && (specOf(figure.selected).material ?? ''),
        set(material) {
          figure.selected?.set(material ? { material } : { density: figure.selected.density });
          announce(figure, 'material', material);
        },
      },
    ),
  ),
  size: (figure) =>
    announcedSlider(figure, 'size', MESH_OPTIONS.fields.length, {
      get: () =>
        figure.selected && figure.selected.scale * longestSide(figure.selected.mesh.bounds),
      set: (size) =>
        figure.selected?.set({ scale: size / longestSide(figure.selected.mesh.bounds) }),
    }),
  depth: (figure) =>
    slider(WATER.fields.depth, {
      get: () => figure.sim && deepest(settingsOf(figure.sim).water.depth),
      set(value) {
        const depth = value < Infinity ? value : null;
        ease(figure, { water: { depth } });
        announce(figure, 'depth', depth);
      },
    }),
  'water-density': (figure) =>
    announcedSlider(figure, 'water-density', WATER.fields.density, {
      get: () => figure.sim && settingsOf(figure.sim).water.density,
      set: (density) => ease(figure, { water: { density } }),
    }),
  fluid: inUnits((figure) =>
    menu(
      CONTROLS.fluid,
      [
        ['', CONTROLS.custom],
        ...Object.entries(FLUIDS).map(
          ([name, density]) =>
            /** @type {[string, string]} */ ([`${density}`, substance(figure, name, density)]),
        ),
      ],
      {
        get() {
          const density = figure.sim && settingsOf(figure.sim).water.density;
          return density ? `${Object.values(FLUIDS).includes(density) ? density : ''}` : undefined;
        },
        set(density) {
          if (!density) return;
          figure.sim?.set({ water: { density: Number(density) } });
          announce(figure, 'water-density', Number(density));
        },
      },
    ),
  ),
  gravity: (figure) =>
    announcedSlider(figure, 'gravity', CHANGES.fields.gravity, {
      get: () => figure.sim && settingsOf(figure.sim).gravity,
      set: (gravity) => ease(figure, { gravity }),
    }),
  opacity: (figure) =>
    announcedSlider(figure, 'opacity', VIEW.fields.opacity, {
      get: () => figure.view.opacity ?? DEFAULT_OPACITY,
      set: (opacity) => (figure.view = { opacity }),
    }),
};

/** @param {Figure} figure @param {string} name */
export function showOverlay(figure, name) {
  const { overlays = [] } = figure.view;
  if (!overlays.includes(name)) figure.view = { overlays: [...overlays, name] };
}

/**
 * Whether a control is one of those in study-part.js. The wave sliders here know only Gerstner waves.
 * @param {string} name @param {import('../sim/api.js').SeaSpec} [sea]
 */
export const isStudyControl = (name, sea) =>
  name in WAVE.fields
    ? Boolean(sea && /layered|spectrum|fft/.test(expand(sea).model))
    : name !== 'playback' && !(name in CONTROL_MAKERS);
