// The way to the ready bench, and what the card shows of it.
import {
  announcedIn,
  asideOf,
  benchScene,
  control,
  hides,
  holds,
  settingsIn,
} from '../../element/index.js';
import { button, group, h, icon, only, plain, section, setText, whilst } from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {import('../storage/session.js').Session} Session */
/** @typedef {import('../../ui/index.js').Widget} Widget */

const BEAKER = 'M2 10h7v10H2zM9 10v10h13V10M9 13h13M4 6h4v4H4zM14 11h4v5h-4z';

/** @param {Figure} figure */
const hasBench = (figure) =>
  Boolean(figure.view.controls?.includes('bench') && settingsIn(figure)?.water.tank);

/** @param {Session} session */
const openBench = (session) => session.openReady(benchScene(words), words.BENCH.title);

/** Where the card has no room for a button of its own, the bench is first on the shelf. @param {Session} session */
export const benchSample = (session) =>
  h(
    'button',
    {
      type: 'button',
      class: 'bench-sample',
      title: words.BENCH.open,
      onclick: () => openBench(session),
    },
    icon(BEAKER),
    h('span', {}, words.BENCH.title),
  );

/** @param {Figure} figure @param {Session} session */
export function benchButton(figure, session) {
  const label = h('span');
  const node = button('', () => (hasBench(figure) ? session.startOver() : openBench(session)), {
    class: 'to-bench',
  });
  node.append(icon(BEAKER), label);
  return plain(node, () => setText(label, hasBench(figure) ? words.BENCH.leave : words.BENCH.open));
}

/** @param {Figure} figure */
export function benchBar(figure) {
  // The unknown blocks make the scene a lab, and it is still a bench once that is unticked.
  figure.addEventListener('change', (event) => {
    if (announcedIn(event).control === 'blocks')
      asideOf(figure.sim).plainControls ??= figure.view.controls;
  });
  const bar = group(h('div', { class: 'bench-bar' }, h('p', { class: 'note' }, words.BENCH.hint)), [
    control(figure, 'blocks'),
    control(figure, 'bench'),
    control(figure, 'instruments'),
  ]);
  const { node, sync } = only(() => hasBench(figure), bar);
  return plain(node, () => {
    document.body.classList.toggle('at-bench', hasBench(figure));
    sync();
  });
}

/** @param {Figure} figure */
const hasUnknowns = (figure) => hides(figure.view, ['density']) && holds(figure, 'unknown');

/** Leaves out panels that would tell what the unknown blocks are. @param {Figure} figure @param {Widget[]} panels */
export const unlessUnknown = (figure, panels) =>
  only(() => !hasUnknowns(figure), group(h('div', { class: 'telling' }), panels));

/** What the Build tab has in their place. @param {Figure} figure */
export const unknownsPanel = (figure) =>
  whilst(
    () => hasUnknowns(figure),
    () =>
      section(words.BLOCK_SETS.unknown, [
        plain(h('p', { class: 'note' }, words.BENCH.findOut)),
        control(figure, 'scale'),
      ]),
  );

/** The bench's instruments serve any scene, under Measure. @param {Figure} figure */
export const instrumentsPanel = (figure) =>
  section(words.INSTRUMENTS.title, [control(figure, 'instruments')]);
