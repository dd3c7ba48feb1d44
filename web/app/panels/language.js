// The choice of language. The page loads again in it, and finds the work that was kept.
import { LANGUAGES } from '../../locale/index.js';
import { group, h, menu, plain } from '../../ui/index.js';
import { words } from '../words.js';

/** @param {import('../storage/session.js').Session} session */
export function languageMenu(session) {
  let chosen = words.language;
  /** @param {string} language */
  async function set(language) {
    chosen = language;
    await session.keep();
    const address = new URL(location.href);
    address.searchParams.set('lang', language);
    history.replaceState(history.state, '', address);
    location.reload();
  }
  const choice = menu(words.PAGE.language, Object.entries(LANGUAGES), { get: () => chosen, set });
  for (const option of choice.node.querySelectorAll('option')) option.lang = option.value;
  return group(h('div', { class: 'section' }), [
    choice,
    plain(h('p', { class: 'note' }, words.PAGE.translated)),
  ]);
}
