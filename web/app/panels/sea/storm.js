// A storm that starts from the present sea, and its timeline.
import {
  OPEN_FETCH,
  asideOf,
  measuresOf,
  seaIn,
  settingsIn,
  spectralLike,
  weatherIn,
} from '../../../element/index.js';
import { SEAS } from '../../../sim/index.js';
import {
  button,
  chips,
  createPlot,
  group,
  h,
  only,
  plain,
  quantity,
  setText,
  slider,
} from '../../../ui/index.js';
import { words } from '../../words.js';
import { NEW_SEA, changeSea, editSea } from './edits.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */

/** Seconds from the start, and the wind in m/s. Hours of weather are pressed into four minutes. */
const TIMELINE = [
  [0, 5],
  [30, 7],
  [90, 22],
  [130, 22],
  [240, 5],
];

/** @param {Figure} figure */
export function stormPanel(figure) {
  /** @returns {number[][] | undefined} */
  const storm = () => seaIn(figure).storm;
  const times = () => storm()?.map(([time]) => time) ?? [];
  const winds = () => storm()?.map(([, wind]) => wind) ?? [];
  const duration = () => Math.max(...times()) - Math.min(...times());

  const start = button(words.STORM.start, () => {
    const { sim } = figure;
    if (!sim) return;
    const sea = seaIn(figure);
    const aside = asideOf(sim);
    if (sea.storm) return changeSea(figure, aside.fairSea ?? { preset: 'slight' }, 2 * NEW_SEA);
    aside.fairSea = settingsIn(figure)?.sea;
    const like = spectralLike(sea, measuresOf(figure, sim).direction);
    const timeline = TIMELINE.map(([time, wind]) => [Math.round(sim.time) + time, wind]);
    const changes = { swell: undefined, fetch: OPEN_FETCH, storm: timeline };
    changeSea(figure, { ...like, ...changes }, 2 * NEW_SEA);
  });

  const plot = createPlot();
  /** @type {unknown} */
  let drawn;
  function showTimeline() {
    const { sim } = figure;
    const [first] = times();
    if (!sim) return;
    if (drawn !== settingsIn(figure)?.sea) {
      drawn = settingsIn(figure)?.sea;
      plot.draw({
        title: words.STORM.title,
        x: { label: words.STORM.time, unit: 's' },
        y: { label: words.STORM.wind, unit: 'm/s', spans: [0] },
        series: [
          { name: words.STORM.wind, points: times().map((time, i) => [time - first, winds()[i]]) },
        ],
      });
    }
    const { wind } = weatherIn(figure);
    const now = Math.min(duration(), Math.max(0, sim.time - first));
    const caption = sim.time - first > duration() ? words.STORM.passed : words.STORM.now;
    plot.mark([now, wind], caption(words.measureText(wind, 'm/s', figure.view.units, 2)));
  }

  /** @param {(time: number, wind: number) => number[]} move */
  const edit = (move) => editSea(figure, [], { storm: storm()?.map(([t, w]) => move(t, w)) });
  const peak = slider(
    { ...SEAS.spectrum.fields.windSpeed, caption: words.STORM.peak, min: 1, slider: [10, 45] },
    {
      step: 0.5,
      get: () => Math.max(...winds()),
      set(value) {
        const most = Math.max(...winds());
        edit((time, wind) => [time, wind === most ? value : Math.min(wind, 0.9 * value)]);
      },
    },
  );
  // It stretches about the present, so that the weather does not jump.
  const length = slider(quantity(words.STORM.duration, 's', 1, 1e6, [30, 3600, 'log']), {
    get: () => duration() || undefined,
    set(value) {
      const now = Math.min(figure.sim?.time ?? 0, Math.max(...times()));
      const factor = value / duration();
      edit((time, wind) => [now + factor * (time - now), wind]);
    },
  });
  return group(h('div'), [
    plain(chips(start), () => setText(start, storm() ? words.STORM.end : words.STORM.start)),
    only(
      storm,
      group(h('div'), [
        plain(h('p', { class: 'note' }, words.STORM.sets)),
        plain(plot.node, showTimeline),
        peak,
        length,
      ]),
    ),
  ]);
}
