// The Trials tab.
import {
  button,
  chips,
  choiceButton,
  group,
  h,
  menu,
  only,
  plain,
  remade,
  saveCsv,
  setText,
  whilst,
} from '../../ui/index.js';
import { nameOf } from '../panels/body-names.js';
import { words } from '../words.js';
import { CATALOG } from './catalog.js';
import { criteriaTable } from './criteria.js';
import { resultsCsv } from './csv.js';
import { curvesOf } from './curves.js';
import { legend } from './legend.js';
import { createPlayer } from './player.js';
import { createTrialPlot } from './plot.js';
import { unhidden } from './readings.js';
import { reportButton } from './report.js';
import { createResults, refusalText } from './results.js';

/** @typedef {import('./catalog.js').Name} Name */
/** @typedef {import('./catalog.js').Reading} Reading */

/** In degrees, as the trial takes them. */
const HEADINGS = { head: 180, bow: 135, beam: 90, quarter: 45, following: 0 };
const MODES = /** @type {const} */ (['roll', 'heave', 'pitch']);

/**
 * @param {import('../../element/index.js').Figure} figure @param {() => Promise<import('./results.js').Trials>} load
 * @param {import('../shell/notice.js').Notice} notice
 */
export function trialsPanel(figure, load, notice) {
  /** Whether the result that was asked for has yet to be scrolled into view. */
  let unseen = false;
  const results = createResults(load, () => {
    panel.sync();
    if (!unseen || shown().length === 0) return;
    unseen = false;
    title.scrollIntoView({ block: 'start' });
    // A phone has no room for both.
    plot.frame.scrollIntoView({ block: 'nearest' });
  });
  const player = createPlayer(figure, load);
  /** @type {{ name?: Name, mode: string, heading: string, plotted?: Reading }} */
  const chosen = { mode: 'roll', heading: 'head' };
  const heading = () => /** @type {keyof typeof HEADINGS} */ (chosen.heading);

  /** @param {Name} name @returns {import('./results.js').Question} */
  const questionOf = (name) => ({
    name,
    options: {
      ...(name === 'decay' && { mode: chosen.mode }),
      ...(name === 'response' && { heading: HEADINGS[heading()] }),
    },
  });
  const shown = () => (chosen.name ? results.of(questionOf(chosen.name)) : []);
  const isBusy = () => results.share !== undefined;
  const plottable = () =>
    unhidden((chosen.name && CATALOG[chosen.name].plotted) || [], figure.view);
  const plotted = () => plottable().find((reading) => reading === chosen.plotted) ?? plottable()[0];

  /** @param {Partial<typeof chosen>} changes */
  async function run(changes) {
    const [{ name }, body] = [Object.assign(chosen, changes), player.subject()];
    if (!name || !body) return panel.sync();
    unseen = true;
    await results.run(questionOf(name), body);
  }

  /** @param {import('./results.js').Result} result @param {object} row */
  function play(result, row) {
    try {
      if (results.trials) player.play(results.trials, result, row);
    } catch (error) {
      player.end();
      notice.warn(refusalText(error));
    }
  }

  const names = /** @type {Name[]} */ (Object.keys(CATALOG));
  const starters = names.map((name) => {
    const { node, sync } = choiceButton(
      words.TRIAL_NAMES[name],
      () => run({ name }),
      () => chosen.name === name,
    );
    return plain(node, () => {
      const body = player.subject();
      node.hidden = name === 'polar' && !body?.sails.length && chosen.name !== name;
      node.toggleAttribute('disabled', !body);
      sync();
    });
  });

  const [about, title, method] = [h('p', { class: 'note' }), h('h2'), h('p', { class: 'note' })];
  const bar = h('progress', { 'aria-label': words.COMMON.progress });
  const working = h('div', { class: 'working' }, bar, button(words.TRIALS.stop, results.stop));
  const showShare = () =>
    results.share ? (bar.value = results.share) : bar.removeAttribute('value');
  const problem = h('p', { class: 'problem', role: 'status' });

  /** @param {'mode' | 'heading'} key @param {Name} name @param {string} label @param {[string, string][]} choices */
  const option = (key, name, label, choices) =>
    only(
      () => chosen.name === name,
      menu(label, choices, { get: () => chosen[key], set: (value) => run({ [key]: value }) }),
    );
  const quantity = remade(
    () => plottable().join(),
    () =>
      menu(
        words.TRIALS.plotted,
        plottable().map((reading) => [reading, words.TRIAL_READINGS[reading]]),
        {
          get: plotted,
          set(reading) {
            chosen.plotted = /** @type {Reading} */ (reading);
            panel.sync();
          },
        },
      ),
  );

  const plot = createTrialPlot(({ result, row }) => play(result, row));
  const table = h('div');
  /** All that the picture was last drawn from. @type {unknown[]} */
  let drawn = [];
  function draw() {
    const [{ view }, all] = [figure, shown()];
    const now = [plotted(), view.units, `${view.lab?.hidden}`, ...all.map(({ rows }) => rows)];
    if (now.length === drawn.length && now.every((part, i) => part === drawn[i])) return;
    drawn = now;
    plot.node.hidden = chosen.name === 'criteria';
    table.replaceChildren(plot.node.hidden ? criteriaTable(all, view) : '');
    if (!plot.node.hidden)
      plot.draw(words.TRIAL_NAMES[all[0].name], curvesOf(all, plotted(), view));
  }

  function save() {
    const [{ name }] = shown();
    const detail = {
      decay: words.TRIAL_READINGS[/** @type {Reading} */ (chosen.mode)],
      response: words.WAVE_HEADINGS[heading()],
    };
    const parts = [words.TRIAL_NAMES[name], detail[/** @type {keyof typeof detail} */ (name)]];
    saveCsv(parts.filter(Boolean).join(' '), resultsCsv(shown(), figure.view));
  }

  const ending = h(
    'div',
    { class: 'playing' },
    h('p', { class: 'note' }, words.TRIALS.playing),
    button(words.TRIALS.end, player.end),
  );
  const outcome = group(h('div'), [
    only(() => plottable().length > 0, quantity),
    plain(h('div', {}, plot.node, table), draw),
    legend(figure, shown, { play, forget: results.forget, isBusy }),
    plain(h('p', { class: 'note' }, words.TRIALS.compare)),
    plain(chips(button(words.PLOT.save, save))),
  ]);

  const panel = group(h('div', { class: 'trials' }), [
    group(h('div', { class: 'section' }), [
      plain(about, () => {
        const body = player.subject();
        setText(about, body ? words.TRIALS.about(nameOf(body)) : words.TRIALS.noBody);
      }),
      group(chips(), starters),
    ]),
    only(
      () => chosen.name,
      group(h('div', { class: 'section' }), [
        plain(title, () => setText(title, chosen.name ? words.TRIAL_NAMES[chosen.name] : '')),
        plain(method, () => setText(method, chosen.name ? words.TRIAL_METHODS[chosen.name] : '')),
        option(
          'mode',
          'decay',
          words.TRIALS.mode,
          MODES.map((mode) => [mode, words.TRIAL_READINGS[mode]]),
        ),
        option('heading', 'response', words.TRIALS.heading, Object.entries(words.WAVE_HEADINGS)),
        only(() => shown().length > 0, outcome),
      ]),
    ),
    reportButton(figure, results, player.subject),
    group(h('div', { class: 'foot' }), [
      plain(problem, () => setText(problem, results.problem)),
      whilst(isBusy, () => plain(working, showShare)),
      only(player.isPlaying, plain(ending)),
    ]),
  ]);
  return panel;
}
