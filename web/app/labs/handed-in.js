// The file that a student hands in: a page to read or print, which also holds their answers as data.
import { check, numberField, objectField } from '../../sim/index.js';
import { h } from '../../ui/index.js';
import { words } from '../words.js';
import { givenUnit } from './answers.js';
import style from './handed-in.css';
import { takesNumber, worksheetOf } from './schema.js';
import { versionOf } from './secrets.js';
import { WORK } from './student/work.js';

/** @typedef {import('./student/work.js').Work} Work */
/** @typedef {{ version: number, work: Work }} HandedIn */

const DATA = 'plimsoll-work';
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
/** A sheet of paper holds so many without small type. */
const ROOMY_COLUMNS = 8;
const HANDED_IN = objectField({
  version: numberField('', 0, 2 ** 32, { required: true }),
  work: { ...WORK, required: true },
});

/** @param {import('./schema.js').Question} question @param {import('./answers.js').Answer} answer */
export function answerText(question, answer) {
  if (!answer.text.trim()) return words.WORKSHEET.unanswered;
  if (!takesNumber(question) || Number.isNaN(Number(answer.text))) return answer.text;
  return `${words.marked(answer.text)} ${givenUnit(question, answer)}`.trim();
}

/** @param {import('./schema.js').Question} question @param {import('./answers.js').Answer} answer */
function answered(question, answer = { text: '' }) {
  const { right, tries } = answer;
  const outcome = right === undefined ? [] : [right ? words.MARKING.right : words.MARKING.wrong];
  const remarks = [...outcome, ...(tries ? [words.WORKSHEET.tries(tries)] : [])];
  return h(
    'li',
    {},
    h('p', { class: 'question' }, question.text),
    h('p', { class: 'answer', dir: 'auto' }, answerText(question, answer)),
    h('p', { class: 'remark' }, remarks.join(' · ')),
  );
}

/** @param {string[][]} rows The first has the headings. */
function tableOf([headings, ...rows]) {
  const table = h(
    'table',
    { class: headings.length > ROOMY_COLUMNS && 'wide' },
    h('thead', {}, h('tr', {}, ...headings.map((text) => h('th', { scope: 'col' }, text)))),
    h('tbody', {}, ...rows.map((row) => h('tr', {}, ...row.map((text) => h('td', {}, text))))),
  );
  return h('div', { tabindex: 0, role: 'group', 'aria-label': words.WORKSHEET.readings }, table);
}

/**
 * It has neither the scene nor its link, and so no hidden value.
 * @param {import('../../sim/index.js').FullScene} lab @param {Work} work
 * @param {{ table: string[][], picture?: { src: string, alt: string } }} seen
 */
export function handedInPage(lab, work, { table, picture }) {
  const { questions } = worksheetOf(lab.view.lab);
  const [title, instructions] = [document.title, lab.view.lab?.instructions ?? ''];
  const when = new Date().toLocaleString(words.locale, { dateStyle: 'long', timeStyle: 'short' });
  const data = JSON.stringify({ version: versionOf(lab), work });
  const head = h(
    'head',
    {},
    h('meta', { charset: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    h('meta', { name: DATA, content: data }),
    h('title', {}, `${work.name} · ${title}`),
    h('style', {}, style),
  );
  const answers = questions.map((question, i) => answered(question, work.answers[i]));
  const main = h(
    'main',
    {},
    h('h1', {}, title),
    h('p', {}, h('strong', {}, h('bdi', {}, work.name)), ` · ${when}`),
    h('p', { class: 'remark' }, instructions),
    ...(picture ? [h('img', picture)] : []),
    ...(table.length > 1 ? [h('h2', {}, words.WORKSHEET.readings), tableOf(table)] : []),
    ...(answers.length > 0
      ? [h('h2', {}, words.WORKSHEET.questions), h('ol', {}, ...answers)]
      : []),
  );
  const page = h('html', { lang: words.locale }, head, h('body', {}, main));
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/** The data in such a page, checked as a stranger's. Parsing runs and fetches nothing. @param {string} html @returns {HandedIn} */
export function readHandedIn(html) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const data = page.querySelector(`meta[name=${DATA}]`)?.getAttribute('content');
  try {
    return check(HANDED_IN, JSON.parse(data ?? ''), 'file');
  } catch (cause) {
    throw new Error(words.MARKING.notWork, { cause });
  }
}
