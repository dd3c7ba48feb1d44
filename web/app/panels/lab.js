// Making a lab: what a student may change and see, and the link that opens it.
import { announce, asideOf, hidesControl } from '../../element/index.js';
import { VIEW } from '../../sim/index.js';
import {
  group,
  h,
  menu,
  plain,
  plainMessage,
  section,
  setText,
  toggle,
  whilst,
} from '../../ui/index.js';
import { linkTo, teachersLink } from '../export/link.js';
import { writing } from '../labs/inputs.js';
import { checkWorksheet } from '../labs/secrets.js';
import { followBodies, sheetIn, subjectsIn } from '../labs/teacher/editor.js';
import { marking } from '../labs/teacher/marking.js';
import { mysteriesEditor } from '../labs/teacher/mysteries.js';
import { questionsEditor, readingsEditor } from '../labs/teacher/questions.js';
import { words } from '../words.js';
import { pageFor, sharing } from './sharing.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {NonNullable<import('../../sim/index.js').View['lab']>} Lab */

/** Controls that hold no value to lock. */
const INSTRUMENTS = [
  'playback',
  'timeline',
  'plot',
  'stability',
  'flood',
  'bench',
  'blocks',
  'instruments',
];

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
  function written(name, box) {
    box.maxLength = VIEW.fields.lab.fields?.[name].max ?? 0;
    return writing(words.LAB[name], box, {
      get: () => lab()[name] ?? '',
      set: (text) => edit({ [name]: text }),
    });
  }

  const hidden = Object.entries(words.LAB_HIDDEN).map(([key, label]) => {
    const name = /** @type {NonNullable<Lab['hidden']>[number]} */ (key);
    const isMystery = () => sheetIn(figure).mysteries.some(({ of }) => of === name);
    return toggle(label, {
      get: () => lab().hidden?.includes(name) ?? false,
      set(on) {
        if (!on && isMystery()) notice.tell(words.LAB_FORM.staysHidden);
        edit({ hidden: including(lab().hidden, name, on || isMystery()) });
      },
    });
  });
  const names = toggle(words.LAB_FORM.names, {
    get: () => (lab().hidden?.includes('density') ? Boolean(lab().names) : undefined),
    set: (on) => edit({ names: on }),
  });

  const fault = h('p', { class: 'caution', role: 'status' });
  function findFault() {
    try {
      checkWorksheet({ ...subjectsIn(figure), view: figure.view });
      setText(fault, '');
    } catch (error) {
      setText(fault, plainMessage(error, words));
    }
  }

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

  const { action, checkLinkable, copy, copyLink, output } = sharing(figure, notice);
  /** @type {(tag: 'p' | 'h3', text: string) => import('../../ui/index.js').Widget} */
  const prose = (tag, text) => plain(h(tag, { class: tag === 'p' ? 'note' : 'subhead' }, text));
  return group(h('div'), [
    written('title', h('input', { type: 'text' })),
    written('instructions', h('textarea', { rows: 4 })),
    prose('h3', words.LAB.hide),
    group(h('div', { class: 'checks', role: 'group', 'aria-label': words.LAB.hide }), hidden),
    names,
    prose('p', words.LAB.notSecret),
    prose('h3', words.LAB_FORM.worksheet),
    prose('p', words.LAB_FORM.about),
    readingsEditor(figure),
    questionsEditor(figure),
    mysteriesEditor(figure),
    plain(fault, findFault),
    prose('h3', words.LAB.controls),
    group(h('div', { role: 'group', 'aria-label': words.LAB.controls }), controls),
    group(h('div', { class: 'chips pairs' }), [
      action(words.LAB.copy, copyLink),
      action(words.LAB.preview, async (scene) =>
        open(await linkTo(scene, pageFor(scene)), '_blank', 'noopener'),
      ),
      action(words.LAB_FORM.teachersLink, async (scene) => {
        checkLinkable();
        const link = teachersLink(scene, new URL('.', location.href));
        await copy(link, () => ` ${words.LAB_FORM.forTeacher}`);
      }),
    ]),
    plain(output),
    marking(figure),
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
  followBodies(figure);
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
