// The Body section: which body is selected, and its settings.
import { announce, control, recipeOf, takeOut } from '../../element/index.js';
import {
  AXIS_NAMES,
  BODY_PANEL,
  COMMON,
  UNIT_NAMES,
  countText,
  massText,
} from '../../locale/index.js';
import { MESH_OPTIONS, UNITS } from '../../sim/index.js';
import {
  button,
  chips,
  choiceButton,
  each,
  group,
  h,
  menu,
  plain,
  remade,
  section,
  setText,
  slider,
} from '../../ui/index.js';
import { inFleet } from '../fleet.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {import('../file-guesses.js').Forward} Forward */

const MOST_CHIPS = 24;
/** When the bow's axis is made the up axis, the one that takes its place. @type {Record<string, Forward>} */
const RESTOOD = { z: '-y', '-z': 'y', y: '-z', '-y': 'z' };

/** @param {Figure} figure @param {import('../launcher.js').Launcher} launcher */
function meshControls(figure, launcher) {
  const recipe = () => figure.selected && recipeOf(figure.selected);
  const upAxis = () => recipe()?.up ?? 'y';
  /** @param {import('../../sim/index.js').MeshOptions} changes */
  const reload = (changes) => figure.selected && launcher.reload(figure.selected, changes);
  return [
    menu(BODY_PANEL.units, [['', BODY_PANEL.fitted], ...Object.entries(UNIT_NAMES)], {
      get: () =>
        figure.selected &&
        (Object.entries(UNITS).find(([, metres]) => metres === figure.selected?.scale)?.[0] ?? ''),
      set(units) {
        if (units && figure.selected)
          launcher.resize(figure.selected, UNITS[/** @type {keyof typeof UNITS} */ (units)]);
      },
    }),
    menu(
      BODY_PANEL.up,
      [
        ['y', BODY_PANEL.yUp],
        ['z', BODY_PANEL.zUp],
      ],
      {
        get: () => figure.selected && upAxis(),
        set(up) {
          const { forward } = recipe() ?? {};
          reload({
            up: /** @type {'y' | 'z'} */ (up),
            forward: forward?.endsWith(up) ? RESTOOD[forward] : forward,
          });
        },
      },
    ),
    remade(upAxis, () =>
      menu(
        BODY_PANEL.forward,
        Object.entries(AXIS_NAMES)
          .filter(([axis]) => !axis.endsWith(upAxis()))
          .map(([axis, name]) => [axis, BODY_PANEL.bow(name)]),
        {
          get: () => figure.selected && (recipe()?.forward ?? 'x'),
          set: (forward) => reload({ forward: /** @type {Forward} */ (forward) }),
        },
      ),
    ),
    slider(MESH_OPTIONS.fields.triangles, {
      get: () =>
        figure.selected &&
        (recipe()?.triangles ?? Math.max(1000, figure.selected.mesh.hull.indices.length / 3)),
      set: (triangles) => reload({ triangles }),
      lazy: true,
    }),
  ];
}

/** @param {Figure} figure @param {import('../launcher.js').Launcher} launcher @param {import('../notice.js').Notice} notice */
export function bodyPanel(figure, launcher, notice) {
  /** @param {import('../../sim/index.js').Body} body */
  const chip = (body) =>
    choiceButton(
      body.name || BODY_PANEL.unnamed,
      () => announce(figure, 'selected', (figure.selected = body)),
      () => body === figure.selected,
    );

  function remove() {
    const body = figure.selected;
    if (!body) return;
    const [{ name }, state] = [body, takeOut(body)];
    announce(figure, 'body', undefined);
    const run = () => announce(figure, 'body', (figure.selected = figure.sim?.addBody(state)));
    notice.tell(BODY_PANEL.removed(name), { label: COMMON.undo, run });
  }

  const facts = h('p', { class: 'note' });
  const details = group(h('div'), [
    ...['material', 'density', 'mass', 'print', 'open', 'size', 'tier'].map((name) =>
      control(figure, name),
    ),
    ...meshControls(figure, launcher),
    control(figure, 'scale'),
    each(
      h('ul', { class: 'note' }),
      () => figure.selected?.mesh.repairs ?? [],
      ({ message }) => plain(h('li', {}, message)),
    ),
    plain(chips(button(COMMON.remove, remove))),
  ]);
  const summary = plain(facts, () => {
    const body = figure.selected;
    details.node.hidden = !body;
    if (!body) return setText(facts, BODY_PANEL.empty);
    const [drawn, hull] = [body.mesh.triangles, body.mesh.hull.indices.length / 3].map(countText);
    setText(facts, BODY_PANEL.facts(massText(body.mass, figure.view.units), drawn, hull));
  });
  function listed() {
    const own = (figure.sim?.bodies ?? []).filter((body) => !inFleet(body)).slice(0, MOST_CHIPS);
    const { selected } = figure;
    return selected && !own.includes(selected) ? [...own, selected] : own;
  }
  const rest = h('p', { class: 'note' });
  const unlisted = plain(rest, () => {
    const count = (figure.sim?.bodies.length ?? 0) - listed().length;
    rest.hidden = count === 0;
    setText(rest, BODY_PANEL.more(countText(count)));
  });
  return section(BODY_PANEL.title, [each(chips(), listed, chip), unlisted, summary, details]);
}
