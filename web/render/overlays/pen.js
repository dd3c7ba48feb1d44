// Lines and labels that show against both sea and sky.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {(point: ArrayLike<number>) => number[] | undefined} Project To CSS pixels. */

const INK = '#0c2233';

/** Strokes the path with a dark rim. @param {Pen} pen @param {string} color @param {number} width */
export function strokeRimmed(pen, color, width) {
  for (const [style, extra] of /** @type {const} */ ([
    [INK, 2],
    [color, 0],
  ])) {
    pen.strokeStyle = style;
    pen.lineWidth = width + extra;
    pen.stroke();
  }
}

/** @param {Pen} pen @param {string} text @param {number} x @param {number} y @param {string} color */
export function label(pen, text, x, y, color) {
  pen.strokeStyle = INK;
  pen.lineWidth = 3;
  pen.strokeText(text, x, y);
  pen.fillStyle = color;
  pen.fillText(text, x, y);
}
