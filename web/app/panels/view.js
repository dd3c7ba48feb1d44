// How the scene is shown. Nothing here touches the physics.
import { announce, control, holdCamera, sunIn } from '../../element/index.js';
import { VIEW } from '../../sim/index.js';
import { choiceButton, group, h, menu, section, slider, toggle } from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {import('../../sim/index.js').View} View */

const STAGINGS = /** @type {const} */ (['ocean', 'tank', 'side']);
const QUALITIES = /** @type {string[]} */ (VIEW.fields.quality.choices);
const SUN = VIEW.fields.sun.fields ?? {};
/** The camera's elevation when it dives, in degrees. */
const DIVE = -16;

/** @param {import('../../element/index.js').Figure} figure */
export function viewPanel(figure) {
  /** @template {keyof View} Name @param {Name} name @param {View[Name]} value */
  function show(name, value) {
    figure.view = { [name]: value };
    announce(figure, name, value);
  }

  const staged = () => figure.view.staging ?? 'ocean';
  const stagings = STAGINGS.map((staging) =>
    choiceButton(
      words.VIEW_PANEL[staging],
      () => show('staging', staging),
      () => staged() === staging,
    ),
  );
  /** @param {'azimuth' | 'elevation'} angle */
  const sunSlider = (angle) =>
    slider(SUN[angle], {
      get: () => sunIn(figure)[angle],
      set: (value) => show('sun', { ...sunIn(figure), [angle]: value }),
    });

  return section(words.VIEW_PANEL.title, [
    group(
      h('div', { class: 'segments', role: 'group', 'aria-label': words.VIEW_PANEL.staging }),
      stagings,
    ),
    group(h('div', { class: 'checks' }), [
      toggle(words.VIEW_PANEL.follow, {
        get: () => figure.view.follow ?? true,
        set(on) {
          if (on)
            figure.view = {
              camera: { ...figure.view.camera, target: undefined, distance: undefined },
            };
          else holdCamera(figure);
          show('follow', on);
        },
      }),
      toggle(words.VIEW_PANEL.under, {
        get: () => (staged() === 'ocean' ? (figure.view.camera?.elevation ?? 0) < 0 : undefined),
        set: (on) => show('camera', { ...figure.view.camera, elevation: on ? DIVE : undefined }),
      }),
    ]),
    menu(
      words.UNIT_SYSTEMS.label,
      [
        ['metric', words.UNIT_SYSTEMS.metric],
        ['us', words.UNIT_SYSTEMS.us],
      ],
      {
        get: () => figure.view.units ?? 'metric',
        set: (name) => show('units', /** @type {View['units']} */ (name)),
      },
    ),
    control(figure, 'opacity'),
    sunSlider('elevation'),
    sunSlider('azimuth'),
    menu(
      words.VIEW_PANEL.quality,
      QUALITIES.map((name, i) => [name, words.VIEW_PANEL.qualities[i]]),
      {
        get: () => figure.view.quality ?? 'auto',
        set: (name) => show('quality', /** @type {View['quality']} */ (name)),
      },
    ),
  ]);
}
