// A button for each sample, with its outline.
import { SAMPLES } from '../../sim/index.js';
import { h, icon } from '../../ui/index.js';
import { words } from '../words.js';

/** @type {Record<string, string>} */
const OUTLINES = {
  boat: 'M2 14h20l-4 6H4zM7 14V9h7l1 5M10 9V5',
  dinghy: 'M2 12q10 3 20-1-2 7-7 7H4zM8 6l8 15',
  sloop: 'M3 17h18l-3 4H6zM12 17V2L5 14h7M12 4l7 10h-5',
  barge: 'M1 13h22l-2 5H3zM5 13V9h6v4M11 10h7v3',
  wigley: 'M1 12q11-9 22 0-11 9-22 0zM1 12h22',
  buoy: 'M5 16h14l-3 5H8zM9 16l3-10 3 10M10 12h4M12 3v3',
  barrel: 'M8 3h8q5 9 0 18H8Q3 12 8 3zM6 8h12M6 16h12',
  duck: 'M3 11q5 3 10 0a4 4 0 1 1 6-5l3 1-4 3q5 10-7 10-8 0-8-9z',
  iceberg: 'M7 9l3-6 3 3 2-1 2 4 3 5-7 8-8-6zM2 9h20',
  bowl: 'M2 9h20q-1 8-7 10H9Q3 17 2 9z',
  ring: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 3v5M12 16v5M3 12h5M16 12h5',
  block: 'M12 3l9 4v10l-9 4-9-4V7zM3 7l9 4 9-4M12 11v10',
};

/** @param {import('../bodies/launcher.js').Launcher} launcher @param {HTMLElement} first */
export function sampleShelf(launcher, first) {
  const nameOf = (/** @type {string} */ name) =>
    name === 'block' ? words.LAUNCH.block : words.SAMPLE_NAMES[name];
  const buttons = [...Object.keys(SAMPLES), 'block'].map((name) =>
    h(
      'button',
      {
        type: 'button',
        title: nameOf(name),
        onclick: () => launcher.sample(name),
        'aria-label': words.LAUNCH.add(nameOf(name)),
      },
      icon(OUTLINES[name] ?? OUTLINES.block),
      h('span', {}, nameOf(name)),
    ),
  );
  return h(
    'div',
    { class: 'shelf', role: 'group', 'aria-label': words.LAUNCH.samples },
    first,
    ...buttons,
  );
}
