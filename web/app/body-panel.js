import { CONTROL_MAKERS, announce } from '../element/controls.js';
import { h, setText } from '../element/dom.js';
import { LOADING_CONTROLS } from '../element/loading-controls.js';
import { BODY_PANEL, COMMON, UNIT_NAMES } from '../element/text.js';
import { tierControl } from '../element/tier-control.js';
import { group, menu, slider } from '../element/widgets.js';
import { massText } from '../render/gauges.js';
import { stateOf } from '../sim/body.js';
import { geometryOf } from '../sim/inspect.js';
import { MESH_OPTIONS } from '../sim/scene/schema.js';
import { UNITS } from '../sim/units.js';
import { inFleet } from './fleet.js';
import { button, chips, each, plain, section } from './parts.js';

/** @typedef {import('../element/figure.js').Figure} Figure */

const MOST_CHIPS = 24;

/** @param {Figure} figure @param {import('./launch.js').Launcher} launcher */
function meshControls(figure, launcher) {
  const recipe = () => figure.selected && geometryOf(figure.selected.mesh).recipe;
  /** @param {import('../sim/api.js').MeshOptions} changes */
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
        get: () => figure.selected && (recipe()?.up ?? 'y'),
        set: (up) => reload({ up: /** @type {'y' | 'z'} */ (up) }),
      },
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

/** @param {Figure} figure @param {import('./launch.js').Launcher} launcher @param {import('./notice.js').Notice} notice */
export function bodyPanel(figure, launcher, notice) {
  /** @param {import('../sim/body.js').Body} body */
  function chip(body) {
    const node = button(body.name || BODY_PANEL.unnamed, () =>
      announce(figure, 'selected', (figure.selected = body)),
    );
    return plain(node, () => node.setAttribute('aria-pressed', String(body === figure.selected)));
  }

  function remove() {
    const body = figure.selected;
    if (!body) return;
    const [state, { name }] = [stateOf(body), body];
    body.remove();
    announce(figure, 'body', undefined);
    const run = () => announce(figure, 'body', (figure.selected = figure.sim?.addBody(state)));
    notice.tell(BODY_PANEL.removed(name), { label: COMMON.undo, run });
  }

  const facts = h('p', { class: 'note' });
  const details = group(h('div'), [
    ...['material', 'density'].map((name) => CONTROL_MAKERS[name](figure)),
    ...['mass', 'print', 'open'].map((name) => LOADING_CONTROLS[name](figure)),
    CONTROL_MAKERS.size(figure),
    tierControl(figure),
    ...meshControls(figure, launcher),
    LOADING_CONTROLS.scale(figure),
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
    const [drawn, hull] = [body.mesh.triangles, body.mesh.hull.indices.length / 3].map((n) =>
      n.toLocaleString('en'),
    );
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
    setText(rest, BODY_PANEL.more(count.toLocaleString('en')));
  });
  return section(BODY_PANEL.title, [each(chips(), listed, chip), unlisted, summary, details]);
}
