// A figure's language: that of the nearest `lang`, on the figure or an ancestor.
import { loadWords, setWords, wordsAt } from '../../locale/index.js';

/** @param {Element} figure */
export const wordsOf = (figure) => wordsAt(figure.shadowRoot);

/** The figure, and the host of each shadow tree that it is in. @param {Element} element @returns {Element[]} */
function hostsOf(element) {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...hostsOf(root.host)] : [element];
}

/** @param {Element} figure */
const tagOf = (figure) =>
  hostsOf(figure)
    .map((host) => host.closest('[lang]')?.getAttribute('lang'))
    .find((tag) => typeof tag === 'string') || 'en';

/** @param {Element} figure @param {() => void} changed */
export function followLanguage(figure, changed) {
  let [tag, loading] = ['en', Promise.resolve()];
  function look() {
    if (!figure.isConnected || tag === tagOf(figure)) return;
    const wanted = (tag = tagOf(figure));
    loading = loadWords(tag).then((words) => {
      if (wanted !== tag || !figure.shadowRoot) return;
      setWords(figure.shadowRoot, words);
      changed();
    });
  }
  const observer = new MutationObserver(look);
  return {
    /** Call it whenever the figure is put in a new place. */
    start() {
      observer.disconnect();
      for (const host of hostsOf(figure))
        observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
      look();
    },
    stop: () => observer.disconnect(),
    loaded: () => loading,
  };
}
