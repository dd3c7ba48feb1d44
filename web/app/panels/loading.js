// Whether the selected body is loaded as a boat, and how deep it floats.
import {
  announce,
  depthOf,
  draftOf,
  isSmall,
  loadAs,
  loadTo,
  specOf,
} from '../../element/index.js';
import { BODY } from '../../sim/index.js';
import { button, each, group, h, only, plain, remade, setText, slider } from '../../ui/index.js';
import { words } from '../words.js';
import { profile } from './profile.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {import('../../sim/index.js').Body} Body */

/** The slider's ends, as shares of the depth. */
const [LIGHTEST, DEEPEST] = [0.02, 0.96];

/** What was assumed of the body, and a button for the other kind. @param {Figure} figure */
function kindLine(figure) {
  const text = h('span');
  const other = button('', () => {
    const { sim, selected: body } = figure;
    if (!sim || !body) return;
    loadAs(sim, body, body.kind === 'boat' ? 'solid' : 'boat');
    announce(figure, 'kind', body.kind);
  });
  return plain(h('p', { class: 'note kind' }, text, ' ', other), () => {
    const [body, { units }] = [figure.selected, figure.view];
    if (!body) return;
    const said = body.kind === 'boat' ? 'boat' : specOf(body).print ? 'print' : 'solid';
    const density = words.measureText(body.density, 'kg/m³', units, 3);
    setText(text, words.LOADING[said](words.massText(body.mass, units), density));
    setText(other, body.kind === 'boat' ? words.LOADING.asSolid : words.LOADING.asBoat);
  });
}

/** @param {Figure} figure @param {Body} body */
function waterline(figure, body) {
  const depth = depthOf(body);
  const step = 10 ** Math.floor(Math.log10(depth / 50));
  const [low, high] = [LIGHTEST, DEEPEST].map((share) => step * Math.round((share * depth) / step));
  const binding = {
    get: () => figure.sim && draftOf(figure.sim, body),
    /** @param {number} draft */
    set(draft) {
      if (figure.sim) loadTo(figure.sim, body, draft);
      announce(figure, 'mass', body.mass);
    },
  };
  return group(h('div', { class: 'waterline' }), [
    profile(body, { ...binding, depth, low, high, step }),
    slider(
      { ...BODY.fields.draft, slider: [low, high] },
      { ...binding, step, small: () => isSmall(body) },
    ),
  ]);
}

/** @param {Figure} figure */
export function loadingControls(figure) {
  const boats = () => (figure.selected?.kind === 'boat' ? [figure.selected] : []);
  return group(h('div', { class: 'loading' }), [
    kindLine(figure),
    each(h('div'), boats, (body) =>
      remade(
        () => `${depthOf(body)} ${body.mesh.bounds} ${body.mesh.centroid}`,
        () => waterline(figure, body),
      ),
    ),
  ]);
}

/** The same for the card, which has them for a body whose kind the page or the reader chose. @param {Figure} figure */
export const assumedLoading = (figure) =>
  only(() => figure.selected && specOf(figure.selected).kind, loadingControls(figure));
