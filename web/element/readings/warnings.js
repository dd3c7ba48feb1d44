// The bodies' warnings, over the picture.
import { h, setText } from '../../ui/index.js';
import { nameIn } from '../lab.js';
import { wordsOf } from '../page/language.js';

/** Of a fleet, only so many bodies are asked, besides the chosen one. */
const MOST_ASKED = 500;

/** Each warning once, under the name of the first body that has it. @param {import('../figure.js').Figure} figure */
export function warnings(figure) {
  const node = h('p', { class: 'warnings', part: 'warnings', role: 'status' });
  function sync() {
    const [{ selected, sim }, { WARNINGS, FIGURE }] = [figure, wordsOf(figure)];
    const lines = new Map();
    for (const body of [selected, ...(sim?.bodies.slice(0, MOST_ASKED) ?? [])]) {
      for (const { code } of body?.warnings ?? []) {
        // The figure already says that the sea is breaking.
        if (code !== 'folded-sea' && !lines.has(code))
          lines.set(
            code,
            FIGURE.warning(body && nameIn(figure, body, wordsOf(figure)), WARNINGS[code]),
          );
      }
    }
    setText(node, [...lines.values()].join('\n'));
  }
  return { node, sync };
}
