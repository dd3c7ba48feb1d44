// The Body section: the selected body's settings, and how its file is read.
import { announce, control, originOf, recipeOf } from '../../element/index.js';
import {
  BODY,
  MESH_OPTIONS,
  UNITS,
  UPS,
  axisVector,
  cross,
  dot,
  forwardsFor,
} from '../../sim/index.js';
import {
  chips,
  each,
  fold,
  group,
  h,
  menu,
  plain,
  remade,
  removeButton,
  section,
  setText,
  slider,
} from '../../ui/index.js';
import { fittedScale, upName } from '../bodies/file-guesses.js';
import { axesOf } from '../bodies/reorient.js';
import { words } from '../words.js';
import { loadingControls } from './loading.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {import('../bodies/file-guesses.js').Forward} Forward */

/** @typedef {(typeof UPS)[number]} Axis */

/**
 * The bow's axis once another is made the up axis. If that is the bow's own, the model is tipped
 * end over end, with its sides where they were.
 * @param {import('../../sim/index.js').Mesh} mesh @param {Axis} next
 */
function restood(mesh, next) {
  const { up, forward } = axesOf(mesh);
  if (forwardsFor(next).includes(forward)) return recipeOf({ mesh }).forward;
  const bow = cross(axisVector(next), cross(axisVector(forward), axisVector(up)));
  return UPS.find((axis) => dot(axisVector(axis), bow) > 0);
}

/** The scale for each choice in the menu of units. A file that states its own is in metres already. @param {import('../../sim/index.js').Mesh} mesh @returns {Record<string, number>} */
function scalesOf(mesh) {
  const stated = originOf(mesh)?.unit ?? 1;
  const scales = Object.entries(UNITS).map(([name, metres]) => [name, metres / stated]);
  return { ...Object.fromEntries(scales), fit: fittedScale(mesh) };
}

/** The name of a body's scale in that menu. @param {import('../../sim/index.js').Body} body */
const sizing = ({ mesh, scale }) =>
  Object.entries(scalesOf(mesh)).find(([, value]) => value === scale)?.[0] ?? '';

/** @param {Figure} figure @param {import('../bodies/launcher.js').Launcher} launcher */
function meshControls(figure, launcher) {
  const recipe = () => figure.selected && recipeOf(figure.selected);
  const upAxis = () => (figure.selected && axesOf(figure.selected.mesh).up) ?? 'y';
  /** @param {import('../../sim/index.js').MeshOptions} changes */
  const reload = (changes) => figure.selected && launcher.reload(figure.selected, changes);
  return [
    menu(
      words.BODY_PANEL.units,
      [
        ['fit', words.BODY_PANEL.fitted],
        ...Object.entries(words.UNIT_NAMES),
        ['', words.CONTROLS.custom],
      ],
      {
        get: () => figure.selected && sizing(figure.selected),
        set(units) {
          const body = figure.selected;
          if (body && units) launcher.resize(body, scalesOf(body.mesh)[units]);
        },
      },
    ),
    menu(
      words.BODY_PANEL.up,
      UPS.map((axis) => [axis, words.BODY_PANEL.isUp(upName(axis))]),
      {
        get: () => figure.selected && upAxis(),
        set(choice) {
          const up = /** @type {Axis} */ (choice);
          if (figure.selected) reload({ up, forward: restood(figure.selected.mesh, up) });
        },
      },
    ),
    remade(upAxis, () =>
      menu(
        words.BODY_PANEL.forward,
        forwardsFor(upAxis()).map((axis) => [
          axis,
          axis === 'auto'
            ? words.BODY_PANEL.findBow
            : words.BODY_PANEL.bow(words.AXIS_NAMES[/** @type {Axis} */ (axis)]),
        ]),
        {
          get: () => figure.selected && axesOf(figure.selected.mesh).forward,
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

/** @param {Figure} figure */
function nameBox(figure) {
  /** The body whose name is being typed. A click in the sea selects another before the box is left. @type {import('../../sim/index.js').Body | undefined} */
  let named;
  function rename() {
    const [body, name] = [named, box.value.trim()];
    named = undefined;
    if (!body || !figure.sim?.bodies.includes(body) || !name || name === body.name) return sync();
    body.set({ name });
    announce(figure, 'name', name);
  }
  function sync() {
    const name = figure.selected?.name ?? '';
    if (!named && box.value !== name) box.value = name;
  }
  const box = h('input', {
    type: 'text',
    maxlength: BODY.fields.name.max,
    placeholder: words.BODY_PANEL.unnamed,
    autocomplete: 'off',
    oninput: () => (named ??= figure.selected),
    onchange: rename,
    onblur: rename,
  });
  const label = h('span', { class: 'label' }, words.BODY_PANEL.name);
  return plain(h('label', { class: 'control' }, label, box), sync);
}

/** @param {Figure} figure @param {import('../bodies/launcher.js').Launcher} launcher @param {import('../shell/undo-notice.js').UndoNotice} offerUndo */
export function bodyPanel(figure, launcher, offerUndo) {
  function remove() {
    const body = figure.selected;
    if (!body) return;
    const { name } = body;
    body.remove();
    announce(figure, 'body', undefined);
    offerUndo(words.BODY_PANEL.removed(name));
  }

  const facts = h('p', { class: 'note' });
  const details = group(h('div'), [
    nameBox(figure),
    loadingControls(figure),
    ...['material', 'density', 'mass', 'print', 'open', 'size', 'tier'].map((name) =>
      control(figure, name),
    ),
    control(figure, 'scale'),
    fold(words.BODY_PANEL.file, meshControls(figure, launcher)),
    each(
      h('ul', { class: 'note' }),
      () => figure.selected?.mesh.repairs ?? [],
      ({ message }) => plain(h('li', {}, message)),
    ),
    plain(chips(removeButton(words.COMMON.remove, remove))),
  ]);
  const summary = plain(facts, () => {
    const body = figure.selected;
    details.node.hidden = !body;
    if (!body) return setText(facts, words.BODY_PANEL.empty);
    const [drawn, hull] = [body.mesh.triangles, body.mesh.hull.indices.length / 3].map(
      words.countText,
    );
    setText(
      facts,
      words.BODY_PANEL.facts(words.massText(body.mass, figure.view.units), drawn, hull),
    );
  });
  return section(words.BODY_PANEL.title, [summary, details]);
}
