const [WIDTH, HEIGHT] = [400, 250];
const [LEFT, RIGHT, TOP, BOTTOM] = [58, 386, 36, 206];
const [OURS, REFERENCE, INK] = ['#0b6bb5', '#c8501e', '#333'];

/** Round numbers, a few steps apart, that enclose the values. */
function linearTicks(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || 1) / 6;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * [1, 2, 5, 10].find((factor) => factor * decade >= rough);
  const first = Math.floor(low / step);
  const length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(6)));
}

function logarithmicTicks(values) {
  const all = [0.1, 1, 10, 100, 1000].flatMap((decade) => [decade, 2 * decade, 5 * decade]);
  const first = all.findLastIndex((tick) => tick <= Math.min(...values));
  return all.slice(first, all.findIndex((tick) => tick >= Math.max(...values)) + 1);
}

/** Maps `low` to the pixel `from`, and `high` to `to`. */
function scale([low, high], from, to, warp = (value) => value) {
  const factor = (to - from) / (warp(high) - warp(low));
  return (value) => Number((from + factor * (warp(value) - warp(low))).toFixed(1));
}

/** An SVG of `ours` as a line and `reference` as dots. Both are lists of `[x, y]`, and `reference` may be empty. */
export function toSvg({ title, axes, logarithmic, ours, reference }) {
  const line = ours.filter((point) => point.every(Number.isFinite));
  const [xs, ys] = [0, 1].map((axis) => [...line, ...reference].map((point) => point[axis]));
  const span = [Math.min(...xs), Math.max(...xs)];
  const across = (logarithmic ? logarithmicTicks : linearTicks)(xs).filter(
    (tick) => tick >= span[0] && tick <= span[1],
  );
  const up = linearTicks(ys);
  const x = scale(span, LEFT, RIGHT, logarithmic ? Math.log : undefined);
  const y = scale([up[0], up.at(-1)], BOTTOM, TOP);
  const text = (left, top, anchor, words, more = '') =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}"${more}>${words}</text>`;
  const dot = (left, top) => `<circle cx="${left}" cy="${top}" r="2.2"/>`;
  const rules = [
    ...across.map((tick) => `M${x(tick)} ${TOP}V${BOTTOM}`),
    ...up.map((tick) => `M${LEFT} ${y(tick)}H${RIGHT}`),
  ];
  const path = line.map(([a, b]) => `${x(a)} ${y(b)}`).join(' ');
  const stroke = (points) =>
    `<path d="M${points}" fill="none" stroke="${OURS}" stroke-width="1.6" stroke-linejoin="round"/>`;
  const comparison = [
    text(RIGHT - 132, 21, 'start', 'Plimsoll'),
    text(RIGHT - 58, 21, 'start', 'Reference'),
    stroke(`${RIGHT - 152} 17h15`),
    `<g fill="${REFERENCE}">${dot(RIGHT - 66, 17)}${reference.map(([a, b]) => dot(x(a), y(b))).join('')}</g>`,
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="11" fill="${INK}">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    `<path d="${rules.join('')}" stroke="#e2e2e2"/>`,
    text(14, 21, 'start', title, ' font-size="13" font-weight="bold"'),
    ...across.map((tick) => text(x(tick), BOTTOM + 16, 'middle', tick)),
    ...up.map((tick) => text(LEFT - 6, y(tick) + 4, 'end', String(tick).replace('-', '−'))),
    text((LEFT + RIGHT) / 2, HEIGHT - 10, 'middle', axes[0]),
    text(-(TOP + BOTTOM) / 2, 16, 'middle', axes[1], ' transform="rotate(-90)"'),
    stroke(path),
    ...(reference.length > 0 ? comparison : []),
    '</svg>\n',
  ].join('\n');
}
