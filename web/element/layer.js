// What lies over a figure's picture. It is laid out so that nothing covers anything else, and tells
// the camera and the marks what room is left.
import { clamp } from '../sim/index.js';
import { h } from '../ui/index.js';

/** @typedef {{ top: number, right: number, bottom: number }} Edges In CSS pixels. */

/** Text goes under a picture that is lower than the first of these, or smaller both ways than the second, in CSS pixels. */
const [ROOMY, SMALL] = [260, 380];
/** As shares of the picture: the sky and the foreground that the open sea can spare, and the widest margin. */
const [SPARE, WIDEST] = [0.25, 0.35];
/** Bodies lie below the middle, so less is to spare for a page's controls along the bottom. */
const SPARE_FOR_CONTROLS = 0.12;

/** The part of its width that the bodies take. */
const MIDDLE = [0.35, 0.65];

/** @param {HTMLElement} picture */
export function createLayer(picture) {
  const [head, keys, remarks] = [h('div'), h('div'), h('div', { class: 'remarks' })];
  const corner = h('div');
  const node = h(
    'div',
    { class: 'layer' },
    h('div', { class: 'head' }, head, corner),
    h('div', { class: 'foot' }, keys, remarks),
  );
  const under = h('div', { class: 'under' });
  /** @type {{ tools?: Node, playback?: Node, warning?: Node, cautions?: Node, readout?: Node, verdict?: Node }} */
  let parts = {};
  let cramped = false;
  /** @type {Edges} */
  let covered = { top: 0, right: 0, bottom: 0 };

  function arrange() {
    /** @type {(parent: Element, ...children: (Node | undefined)[]) => void} */
    const fill = (parent, ...children) =>
      parent.replaceChildren(...children.filter((child) => child !== undefined));
    const { tools, playback, warning, ...texts } = parts;
    /** @type {(typeof texts)[]} */
    const [over, below] = cramped ? [{}, texts] : [texts, {}];
    fill(corner, tools);
    // Bodies lie below the middle, so in a small picture only the sky has room for the bar.
    fill(keys, cramped ? undefined : playback);
    fill(head, cramped ? playback : over.readout);
    fill(remarks, warning, over.cautions, over.verdict);
    fill(under, below.cautions, below.verdict, below.readout);
  }

  /** The boxes that have something in them, from the picture's corner. @param {Element[]} holders */
  function boxesOf(holders) {
    const origin = picture.getBoundingClientRect();
    return holders
      .map((holder) => holder.getBoundingClientRect())
      .filter(({ width, height }) => width > 0 && height > 0)
      .map(({ x, y, width, height }) => new DOMRect(x - origin.x, y - origin.y, width, height));
  }

  return {
    node,
    under,
    /** The picture keeps clear of these, so it is to be drawn again when one changes size. */
    holders: [head, keys, remarks],

    /** @param {typeof parts} next */
    hold(next) {
      parts = next;
      arrange();
    },

    /** To be called when the picture changes size. */
    resized() {
      const { clientWidth, clientHeight } = picture;
      if (cramped === (clientHeight < ROOMY || Math.max(clientWidth, clientHeight) < SMALL)) return;
      cramped = !cramped;
      arrange();
    },

    /** Keeps clear of what a page has put over the edges. Returns whether that is new. @param {Edges} edges */
    cover(edges) {
      const inset = `${edges.top}px ${edges.right}px ${edges.bottom}px 0px`;
      if (inset === node.dataset.inset) return false;
      covered = edges;
      node.style.inset = node.dataset.inset = inset;
      return true;
    },

    /** What the camera is to leave out of account. @param {boolean} open Whether it is the open sea. */
    margins(open) {
      const [width, height] = [picture.clientWidth || 1, picture.clientHeight || 1];
      const [from, to] = MIDDLE.map((share) => share * (width - covered.right));
      const [above, below, bar] = [head, remarks, keys].map((holder) =>
        boxesOf([holder]).find(({ left, right }) => left < to && right > from),
      );
      const share = (/** @type {number} */ pixels, spare = SPARE) =>
        clamp(pixels / height - (open ? spare : 0), 0, WIDEST);
      // The bar alone is not worth the open sea's horizon, nor most of a thumbnail.
      const ignored = cramped && (open || (above?.bottom ?? 0) > WIDEST * height);
      return {
        top: share(above && !ignored ? above.bottom : covered.top),
        right: Math.min(covered.right / width, 2 * WIDEST),
        bottom: Math.max(
          below ? share(height - below.top) : share(covered.bottom, SPARE_FOR_CONTROLS),
          bar ? share(height - bar.top, SPARE_FOR_CONTROLS) : 0,
        ),
      };
    },

    /** What the marks are to keep clear of. @param {boolean} bare For a picture that is saved, with nothing over it. @param {number} unit The CSS pixels in one of theirs. */
    room(bare, unit) {
      const [width, height] = [picture.clientWidth, picture.clientHeight];
      const { top, right, bottom } = bare ? { top: 0, right: 0, bottom: 0 } : covered;
      const edges = [
        new DOMRect(0, -height, width, height + top),
        new DOMRect(0, height - bottom, width, height),
      ];
      const taken = [...edges, ...boxesOf(bare ? [] : [head, corner, keys, remarks])].map(
        (box) => new DOMRect(box.x / unit, box.y / unit, box.width / unit, box.height / unit),
      );
      return { right: right / unit, taken };
    },
  };
}
