// The choice of language. The page loads again in it, and finds the work that was kept.
import { LANGUAGES } from '../../locale/index.js';
import { h, plain, section } from '../../ui/index.js';
import { words } from '../words.js';

/** @param {import('../storage/session.js').Session} session */
export function languagePanel(session) {
  const links = Object.entries(LANGUAGES).map(([lang, name]) => {
    /** Following the link would leave this tab's scene behind. @param {Event} event */
    async function onclick(event) {
      event.preventDefault();
      await session.keep();
      history.replaceState(history.state, '', `?lang=${lang}${location.hash}`);
      location.reload();
    }
    const current = lang === words.language && 'true';
    return h('a', { href: `?lang=${lang}`, lang, 'aria-current': current, onclick }, name);
  });
  return section(words.PAGE.language, [
    plain(h('p', { class: 'languages' }, ...links)),
    plain(h('p', { class: 'note' }, words.PAGE.translated)),
  ]);
}
