// Making a lab: what a student may change and see, and the link that opens it.
import { announce } from '../element/controls.js';
import { h } from '../element/dom.js';
import { LAB, LAB_CONTROLS, LAB_HIDDEN, TIME_PLOT } from '../element/text.js';
import { timePlot } from '../element/time-plot.js';
import { group, menu, remade, toggle } from '../element/widgets.js';
import { hidesControl } from '../render/lab.js';
import { VIEW } from '../sim/scene/schema.js';
import { linkTo } from './link.js';
import { plain, section } from './parts.js';
import { sharing } from './share-panel.js';

/** @typedef {import('../element/figure.js').Figure} Figure */
/** @typedef {NonNullable<import('../sim/api.js').View['lab']>} Lab */

/** Controls that hold no value to lock. */
const INSTRUMENTS = ['playback', 'plot', 'stability', 'flood'];

/** @template {string} Name @param {Name[] | undefined} list @param {Name} name @param {boolean} on */
const including = (list = [], name, on) => [
  ...list.filter((other) => other !== name),
  ...(on ? [name] : []),
];

/** A widget that exists only while it applies. @param {() => unknown} applies @param {() => import('../element/widgets.js').Widget} make */
const whilst = (applies, make) =>
  remade(
    () => Boolean(applies()),
    () => (applies() ? make() : plain(h('div'))),
  );

/** @param {Figure} figure */
export function plotPanel(figure) {
  let recording = false;
  const plot = whilst(
    () => recording,
    () => timePlot(figure),
  );
  // It samples more often than the panels are brought up to date.
  figure.addEventListener('tick', plot.sync);
  /** @param {boolean} on */
  function record(on) {
    recording = on;
    plot.sync();
  }
  return section(TIME_PLOT.plot, [
    toggle(TIME_PLOT.record, { get: () => recording, set: record }),
    plot,
  ]);
}

/** @param {Figure} figure @param {import('./notice.js').Notice} notice */
function labForm(figure, notice) {
  const lab = () => figure.view.lab ?? {};
  /** @param {Lab} changes */
  function edit(changes, controls = figure.view.controls) {
    figure.view = { lab: { ...lab(), ...changes }, controls };
    announce(figure, 'lab', lab());
  }

  /** @param {'title' | 'instructions'} name @param {HTMLInputElement | HTMLTextAreaElement} box */
  function writing(name, box) {
    box.maxLength = VIEW.fields.lab.fields?.[name].max ?? 0;
    box.addEventListener('input', () => edit({ [name]: box.value }));
    return plain(h('label', { class: 'writing' }, LAB[name], box), () => {
      if (box.value !== (lab()[name] ?? '')) box.value = lab()[name] ?? '';
    });
  }

  const hidden = Object.entries(LAB_HIDDEN).map(([key, label]) => {
    const name = /** @type {NonNullable<Lab['hidden']>[number]} */ (key);
    return toggle(label, {
      get: () => lab().hidden?.includes(name) ?? false,
      set: (on) => edit({ hidden: including(lab().hidden, name, on) }),
    });
  });

  const controls = Object.entries(LAB_CONTROLS).map(([name, label]) => {
    const states = INSTRUMENTS.includes(name)
      ? /** @type {const} */ (['absent', 'offered'])
      : /** @type {const} */ (['absent', 'offered', 'locked']);
    return menu(
      label,
      states.map((state) => [state, LAB[state]]),
      {
        get() {
          const { view } = figure;
          if (hidesControl(view, name)) return undefined;
          if (!view.controls?.includes(name)) return 'absent';
          return view.lab?.locked?.includes(name) ? 'locked' : 'offered';
        },
        set: (state) =>
          edit(
            { locked: including(lab().locked, name, state === 'locked') },
            including(figure.view.controls, name, state !== 'absent'),
          ),
      },
    );
  });

  const { action, copyLink, output } = sharing(figure, notice);
  const page = new URL('lab.html', location.href);
  /** @type {(tag: 'p' | 'h2', text: string) => import('../element/widgets.js').Widget} */
  const words = (tag, text) => plain(h(tag, { class: tag === 'p' ? 'note' : 'subhead' }, text));
  return group(h('div'), [
    writing('title', h('input', { type: 'text' })),
    writing('instructions', h('textarea', { rows: 4 })),
    words('h2', LAB.hide),
    group(h('div', { class: 'checks', role: 'group', 'aria-label': LAB.hide }), hidden),
    words('p', LAB.notSecret),
    words('h2', LAB.controls),
    group(h('div', { role: 'group', 'aria-label': LAB.controls }), controls),
    group(h('div', { class: 'chips pairs' }), [
      action(LAB.copy, (scene) => copyLink(scene, page)),
      action(LAB.preview, async (scene) => open(await linkTo(scene, page), '_blank', 'noopener')),
    ]),
    plain(output),
  ]);
}

/** @param {Figure} figure @param {import('./notice.js').Notice} notice */
export function labPanel(figure, notice) {
  /** Unticking the box by mistake loses nothing. @type {Lab} */
  let kept = {};
  return section(LAB.section, [
    plain(h('p', { class: 'note' }, LAB.about)),
    toggle(LAB.start, {
      get: () => Boolean(figure.view.lab),
      set(on) {
        kept = figure.view.lab ?? kept;
        figure.view = { lab: on ? kept : null };
        announce(figure, 'lab', figure.view.lab);
      },
    }),
    whilst(
      () => figure.view.lab,
      () => labForm(figure, notice),
    ),
  ]);
}
