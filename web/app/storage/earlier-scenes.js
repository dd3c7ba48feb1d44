// The list of the scenes that this browser keeps, to open one or to delete it.
import { button, each, fold, h, plain } from '../../ui/index.js';
import { captionOf } from '../export/snippets.js';
import { words } from '../words.js';

/** @typedef {import('./session.js').Session} Session */

/** @param {Session} session @param {import('./database.js').Entry} entry @param {() => void} deleted */
function sceneRow(session, { id, saved, scene }, deleted) {
  const name = captionOf(scene);
  const when = new Date(saved).toLocaleString(words.locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const open = button(name, () => session.reopen(id), { class: 'open' });
  open.append(h('span', { class: 'note' }, when));
  const label = { 'aria-label': words.SHARE.deleteNamed(name) };
  const start = button(words.SHARE.delete, () => show(cancel, question, confirm), label);
  const question = h('span', { class: 'open' }, words.SHARE.deleteAsk(name));
  const confirm = button(words.SHARE.delete, () => session.remove(id).then(deleted));
  const cancel = button(words.COMMON.cancel, () => show(start, open));
  const row = h('div', {}, open, start);
  /** Cancel takes the place of the first Delete, so a double click deletes nothing. @param {HTMLElement} last @param {...HTMLElement} before */
  function show(last, ...before) {
    row.replaceChildren(...before, last);
    last.focus();
  }
  return plain(row);
}

/** @param {Session} session */
export function earlierScenes(session) {
  const list = each(h('div', { class: 'earlier' }), session.earlier, (entry) =>
    sceneRow(session, entry, sync),
  );
  const folded = fold(words.SHARE.earlier, [list]);
  function sync() {
    folded.node.hidden = session.earlier().length === 0;
    folded.sync();
  }
  return plain(folded.node, sync);
}
