// Making a lab: what a student may change and see, and the link that opens it.
import { announce, asideOf, hidesControl } from '../../element/index.js';
import { VIEW } from '../../sim/index.js';
import { group, h, menu, plain, section, toggle, whilst } from '../../ui/index.js';
import { linkTo } from '../export/link.js';
import { words } from '../words.js';
import { pageFor, sharing } from './sharing.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {NonNullable<import('../../sim/index.js').View['lab']>} Lab */

/** Controls that hold no value to lock. */
const INSTRUMENTS = ['playback', 'timeline', 'plot', 'stability', 'flood'];

/** @template {string} Name @param {Name[] | undefined} list @param {Name} name @param {boolean} on */
const including = (list = [], name, on) => [
  ...list.filter((other) => other !== name),
  ...(on ? [name] : []),
];

/** @param {Figure} figure @param {import('../shell/notice.js').Notice} notice */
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
    return plain(h('label', { class: 'writing' }, words.LAB[name], box), () => {
      if (box.value !== (lab()[name] ?? '')) box.value = lab()[name] ?? '';
    });
  }

  const hidden = Object.entries(words.LAB_HIDDEN).map(([key, label]) => {
    const name = /** @type {NonNullable<Lab['hidden']>[number]} */ (key);
    return toggle(label, {
      get: () => lab().hidden?.includes(name) ?? false,
      set: (on) => edit({ hidden: including(lab().hidden, name, on) }),
    });
  });

  const controls = Object.entries(words.LAB_CONTROLS).map(([name, label]) => {
    const states = INSTRUMENTS.includes(name)
      ? /** @type {const} */ (['absent', 'offered'])
      : /** @type {const} */ (['absent', 'offered', 'locked']);
    return menu(
      label,
      states.map((state) => [state, words.LAB[state]]),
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
  /** @type {(tag: 'p' | 'h3', text: string) => import('../../ui/index.js').Widget} */
  const prose = (tag, text) => plain(h(tag, { class: tag === 'p' ? 'note' : 'subhead' }, text));
  return group(h('div'), [
    writing('title', h('input', { type: 'text' })),
    writing('instructions', h('textarea', { rows: 4 })),
    prose('h3', words.LAB.hide),
    group(h('div', { class: 'checks', role: 'group', 'aria-label': words.LAB.hide }), hidden),
    prose('p', words.LAB.notSecret),
    prose('h3', words.LAB.controls),
    group(h('div', { role: 'group', 'aria-label': words.LAB.controls }), controls),
    group(h('div', { class: 'chips pairs' }), [
      action(words.LAB.copy, copyLink),
      action(words.LAB.preview, async (scene) =>
        open(await linkTo(scene, pageFor(scene)), '_blank', 'noopener'),
      ),
    ]),
    plain(output),
  ]);
}

/** @param {Figure} figure @param {import('../shell/notice.js').Notice} notice */
export function labPanel(figure, notice) {
  /** The lab and the plain scene each have their controls, and wait for the other to go. @param {boolean} on */
  function choose(on) {
    const [aside, { lab, controls = [] }] = [asideOf(figure.sim), figure.view];
    figure.view = on
      ? (aside.lab ?? { lab: {} })
      : { lab: null, controls: aside.plainControls ?? [] };
    if (on) aside.plainControls = controls;
    else aside.lab = { lab, controls };
    announce(figure, 'lab', figure.view.lab);
  }
  return section(words.LAB.section, [
    plain(h('p', { class: 'note' }, words.LAB.about)),
    toggle(words.LAB.start, {
      get: () => Boolean(figure.view.lab),
      set: choose,
    }),
    whilst(
      () => figure.view.lab,
      () => labForm(figure, notice),
    ),
  ]);
}
