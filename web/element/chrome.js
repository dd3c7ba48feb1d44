// What surrounds a figure's picture: its poster, messages, controls and spoken description.
import { seaSummary, settingsOf } from '../sim/index.js';
import { errorText, group, h, setText, widgetStyle } from '../ui/index.js';
import { BASIC_CONTROLS, isAdvancedControl, needsKit } from './controls/basic.js';
import { playback } from './controls/playback.js';
import { hidesControl, locksControl } from './lab.js';
import { wordsOf } from './page/language.js';
import { describeScene } from './readings/description.js';
import { readout } from './readings/readout.js';
import { warnings } from './readings/warnings.js';
import { screenTools } from './controls/screen.js';
import figureStyle from './figure.css';
import { loadAdvancedControls } from '#element/on-demand';

/** A constructed sheet needs no 'unsafe-inline' in a Content Security Policy, but serves only one document. @type {WeakMap<Document, { sheet: CSSStyleSheet, text: string }>} */
const sheets = new WeakMap();
/** What the controls that load on demand have brought. */
let loadedStyle = '';

/** A root loses its sheet when it is moved to another document. @param {ShadowRoot} root */
function adoptStyles(root) {
  const { ownerDocument: home, adoptedStyleSheets: adopted } = root;
  // jsdom has no such sheets, and a template's document has no window to make one.
  if (!adopted || !home.defaultView) return;
  const { sheet, text } = sheets.get(home) ?? { sheet: new home.defaultView.CSSStyleSheet() };
  const wanted = widgetStyle + loadedStyle + figureStyle;
  if (text !== wanted) sheet.replaceSync(wanted);
  sheets.set(home, { sheet, text: wanted });
  if (!adopted.includes(sheet)) root.adoptedStyleSheets = [sheet];
}

/**
 * A widget from the part that loads on demand.
 * @param {import('./figure.js').Figure} figure @param {string} name
 * @returns {import('../ui/index.js').Widget}
 */
function lazily(figure, name) {
  const widget = { node: h('div', { class: `awaits-${name}` }), sync() {} };
  loadAdvancedControls().then(
    ({ ADVANCED_CONTROLS, advancedStyle }) => {
      loadedStyle = advancedStyle;
      if (figure.shadowRoot) adoptStyles(figure.shadowRoot);
      const { node, sync } = ADVANCED_CONTROLS[name](figure);
      widget.node.append(node);
      (widget.sync = sync)();
    },
    (error) => setText(widget.node, errorText(error, wordsOf(figure))),
  );
  return widget;
}

/** @param {import('../ui/index.js').Widget} widget */
const locked = (widget) => group(h('fieldset', { disabled: true }), [widget]);

/** Milliseconds between updates of text that changes all the time. */
const SLOW_TEXT = 200;

/** @param {import('./figure.js').Figure} figure @param {import('./stage.js').Stage} stage */
export function createChrome(figure, stage) {
  const { canvas, layer } = stage;
  const root = figure.attachShadow({ mode: 'open' });
  adoptStyles(root);
  const description = h('p', { id: 'description', class: 'spoken' });
  const news = h('p', { class: 'spoken', role: 'status' });
  const help = h('p', { id: 'help', hidden: true });
  const surface = h(
    'div',
    {
      class: 'surface',
      part: 'surface',
      tabindex: 0,
      role: 'application',
      'aria-describedby': 'description help',
    },
    canvas,
  );
  const poster = h('img', {
    class: 'poster',
    part: 'poster',
    alt: '',
    loading: 'lazy',
    hidden: true,
  });
  const message = h('p', { class: 'message', part: 'message', role: 'alert' });
  const breaking = h('p', { class: 'breaking', part: 'breaking', hidden: true });
  const cautions = warnings(figure);
  const progress = h('progress', { part: 'progress', hidden: true });
  const bar = h('div', { class: 'controls', part: 'controls' });
  const title = h('h2', { class: 'title', part: 'title' });
  const instructions = h('p', { class: 'instructions', part: 'instructions' });
  root.append(
    title,
    instructions,
    h('div', { class: 'stage', part: 'stage' }, surface, poster, layer.node, progress, message),
    layer.under,
    bar,
    description,
    news,
    help,
  );

  /** @type {import('../ui/index.js').Widget[]} */
  let widgets = [];
  /** @type {import('../ui/index.js').Widget | undefined} */
  let numbers;
  let built = '';
  let lastText = -Infinity;
  let newsTimer = 0;
  let wasDrawn = false;
  let opensStill = false;
  function describe() {
    const { sim, view } = figure;
    return sim ? describeScene(sim, view, wordsOf(figure)) : '';
  }
  figure.addEventListener('change', () => {
    clearTimeout(newsTimer);
    newsTimer = window.setTimeout(() => setText(news, describe()), 700);
  });

  /** @param {import('../locale/index.js').Words} words */
  function relabel({ FIGURE, language }) {
    setText(help, FIGURE.keys);
    setText(breaking, FIGURE.breaking);
    surface.setAttribute('aria-roledescription', FIGURE.role);
    progress.setAttribute('aria-label', FIGURE.reading);
    // These may have fallen back to English. The author's own text stays in the page's language.
    for (const node of [layer.node, layer.under, bar, description, news, help])
      node.lang = language;
  }

  function build() {
    const [{ view }, words] = [figure, wordsOf(figure)];
    const [overlays, lab] = [view.overlays ?? [], view.lab ?? {}];
    const controls = (view.controls ?? []).filter((name) => !hidesControl(view, name));
    setText(title, lab.title ?? '');
    setText(instructions, lab.instructions ?? '');
    bar.dataset.units = view.units ?? 'metric';
    // A figure that its scene, its duration, its timeline or the reader's own setting pauses always offers the way to start it.
    const stops = figure.hasAttribute('duration') && !figure.loop;
    const playable =
      controls.includes('playback') ||
      controls.includes('timeline') ||
      stops ||
      opensStill ||
      matchesReducedMotion();
    const judged = overlays.includes('verdict');
    const sea = figure.sim && settingsOf(figure.sim).sea;
    const lazy = controls.map((name) => isAdvancedControl(name, sea));
    const equipped = figure.sim && needsKit(settingsOf(figure.sim).water, view);
    const key = JSON.stringify([
      equipped,
      controls,
      lazy,
      overlays.includes('readout'),
      judged,
      playable,
      lab.locked,
      lab.hidden,
      words.language,
      words.locale,
    ]);
    if (key === built) return;
    built = key;
    relabel(words);
    bar.replaceChildren();
    for (const node of [description, news]) setText(node, '');
    numbers = overlays.includes('readout') ? readout(figure) : undefined;
    const keys = playable ? playback(figure) : undefined;
    const verdict = judged ? lazily(figure, 'verdict') : undefined;
    const kit = equipped ? lazily(figure, 'kit') : undefined;
    const tools = screenTools(figure, stage);
    layer.hold({
      tools: tools.node,
      playback: keys?.node,
      warning: breaking,
      cautions: cautions.node,
      readout: numbers?.node,
      verdict: verdict?.node,
    });
    const named = controls
      .filter((name) => name !== 'playback')
      .map((name) => {
        const widget = isAdvancedControl(name, sea)
          ? lazily(figure, name)
          : BASIC_CONTROLS[name](figure);
        return locksControl(view, name) ? locked(widget) : widget;
      });
    widgets = [group(bar, named), keys, tools, verdict, kit].filter(
      (widget) => widget !== undefined,
    );
    lastText = -Infinity;
  }

  return {
    surface,
    /** @param {{ drawn?: boolean, still?: boolean }} [state] Whether there is a picture to show, and whether its scene opened paused. */
    sync({ drawn = wasDrawn, still = opensStill } = {}) {
      [wasDrawn, opensStill] = [drawn, still];
      adoptStyles(root);
      const [source, alt] = [
        figure.getAttribute('poster'),
        figure.getAttribute('alt') || wordsOf(figure).FIGURE.alt,
      ];
      if (source && poster.getAttribute('src') !== source) poster.src = source;
      poster.hidden = drawn || !source;
      if (surface.getAttribute('aria-label') !== alt) surface.setAttribute('aria-label', alt);
      layer.node.hidden = layer.under.hidden = !drawn;
      build();
      for (const widget of widgets) widget.sync();

      const { sim, paused } = figure;
      if (!sim || !drawn || (!paused && performance.now() - lastText < SLOW_TEXT)) return;
      lastText = performance.now();
      numbers?.sync();
      cautions.sync();
      breaking.hidden = seaSummary(sim).steepness < 1;
      setText(description, describe());
    },
    /** How much of the scene's meshes has been read, while they are being. @param {number} [share] */
    reading(share) {
      Object.assign(progress, { hidden: share === undefined, value: share ?? 0 });
    },
    /** @param {string} text */
    say: (text) => setText(message, text),
  };
}

export const matchesReducedMotion = () =>
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false;
