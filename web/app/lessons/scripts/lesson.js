// What every lesson shares: ways to take a figure away, and links to the other lessons.
import { ENGLISH } from '../../../locale/index.js';
import { button, copyBox, copyInto, h, plainMessage } from '../../../ui/index.js';
import { linkTo } from '../../export/link.js';
import { embedSnippet } from '../../export/snippets.js';

const LESSONS = [
  ['pressure', 'Pressure and depth'],
  ['archimedes', 'Archimedes'],
  ['steel-ships', 'Why steel ships float'],
  ['which-way-up', 'Which way up'],
  ['stability', 'Stability'],
  ['one-wave', 'One wave'],
  ['seas', 'From a wave to a sea'],
  ['resonance', 'Resonance'],
  ['inside', 'Inside the simulator'],
  ['displacement', 'Displacement'],
  ['loose-water', 'Air and loose water'],
  ['moving', 'Moving through water'],
  ['held', 'Held in place'],
  ['sailing', 'How a boat sails into the wind'],
  ['layers', 'Between two fluids'],
  ['balloons', 'Balloons'],
  ['standing-waves', 'Standing waves'],
];
const SITE = new URL('..', location.href);

/** @param {import('../../../element/index.js').PlimsollSeaElement} figure */
function takeAway(figure) {
  const status = h('span', { role: 'status' });
  const text = copyBox();

  /** @param {string} label @param {(scene: Promise<import('../../../sim/index.js').Scene>) => Promise<void>} run */
  function action(label, run) {
    async function onclick() {
      try {
        await run(figure.ready.then(() => figure.scene ?? {}));
      } catch (error) {
        status.textContent = plainMessage(error, ENGLISH);
      }
    }
    return button(label, onclick);
  }

  const open = action('Open in playground', async (scene) => {
    const link = await linkTo(await scene, SITE);
    // Where a new tab is refused, this one serves.
    if (!window.open(link)) location.assign(link);
  });
  const copy = action('Copy embed', async (scene) => {
    const alt = figure.getAttribute('alt') || undefined;
    const snippet = scene.then((now) => embedSnippet(now, SITE, alt));
    status.textContent = await copyInto(text, snippet);
  });
  return h('div', { class: 'take' }, open, copy, status, text);
}

/** @param {string} name */
function neighbours(name) {
  const page = location.pathname
    .split('/')
    .pop()
    ?.replace(/\.html$/, '');
  const here = LESSONS.findIndex(([name]) => name === page);
  /** @type {(lesson: string[] | undefined, rel: string, word: string) => HTMLElement} */
  const link = (lesson, rel, word) =>
    lesson ? h('a', { href: `${lesson[0]}.html`, rel }, `${word}: ${lesson[1]}`) : h('span');
  return h(
    'nav',
    { 'aria-label': name },
    link(LESSONS[here - 1], 'prev', 'Previous'),
    h('a', { href: './' }, 'All lessons'),
    link(LESSONS[here + 1], 'next', 'Next'),
  );
}

/** A body that is let go goes on with the water, so that it cannot be thrown out of a fixed picture. @param {import('../../../element/index.js').PlimsollSeaElement} figure */
function setDown({ sim, selected, view }) {
  if (!sim || !selected || view.follow !== false) return;
  const [x, y, z] = selected.position;
  selected.set({ velocity: sim.sea.velocity(x, y, z) });
}

for (const figure of document.querySelectorAll('plimsoll-sea')) {
  figure.addEventListener('change', ({ detail }) => detail.control === 'body' && setDown(figure));
  // A figure that stands alone keeps its sliders and numbers next to it.
  const caption =
    figure.matches(':only-of-type') && figure.parentElement?.querySelector(':scope > figcaption');
  if (caption) caption.before(takeAway(figure));
  else figure.after(takeAway(figure));
}
document.body.prepend(neighbours('Lessons'));
document.body.append(neighbours('Where to next'));
