// The page's language. It is chosen once, before anything is built.
import { WHOLE_TABLE, loadWordsFrom, resolveTag, setWords, wordsFrom } from '../locale/index.js';

export let words = wordsFrom(WHOLE_TABLE);

/** The one in the address, or else the first of these that has a table. @param {readonly string[]} [preferred] */
export async function chooseLanguage(preferred = []) {
  const asked = new URLSearchParams(location.search).get('lang');
  const tag = asked ?? preferred.find((each) => resolveTag(each).language) ?? 'en';
  words = await loadWordsFrom(WHOLE_TABLE, tag);
  setWords(document, words);
  document.documentElement.lang = words.language;
  document.querySelector('plimsoll-sea')?.setAttribute('lang', words.locale);
  for (const node of document.querySelectorAll('[data-text]'))
    node.textContent =
      words.PAGE[/** @type {keyof typeof words.PAGE} */ (node.getAttribute('data-text'))];
}

/** The address of a page that shows one figure, in this page's language. @param {URL} page */
export function inLanguage(page) {
  if (words.language !== 'en') page.searchParams.set('lang', words.locale);
  return page;
}
