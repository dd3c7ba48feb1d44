// Every prop of PlimsollSea in docs/recipes.md, and the tag itself. `window.checked` resolves to what
// the page saw. The runner supplies `window.enterDensity`, as for page/page.js.
import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import 'plimsoll/element';
import { PlimsollSea } from 'plimsoll/react';

const root = createRoot(document.querySelector('main'));
const render = (tree) => flushSync(() => root.render(tree));
const ref = createRef();
const waiting = {};
const heard = (type) => new Promise((resolve) => (waiting[type] = resolve));
const tell = (type) => (event) => waiting[type]?.(event.detail);

const show = (props) =>
  render(
    <PlimsollSea
      ref={ref}
      scene={{ sea: { preset: 'gentle' }, bodies: [{ mesh: { box: [2, 1, 1] } }] }}
      controls={['density']}
      alt="A box"
      onReady={tell('ready')}
      onTick={tell('tick')}
      onChange={tell('change')}
      onError={tell('error')}
      {...props}
    />,
  );

async function check() {
  const seen = {};
  show({ density: 300, view: { opacity: 0.2 } });
  await heard('ready');
  const figure = ref.current;
  const { sim } = figure;
  seen.first = [figure.localName, figure.selected.mass, figure.view.opacity, figure.view.controls];
  show({ density: 400, view: { opacity: 0.6 } });
  seen.second = [figure.sim === sim, figure.selected.mass, figure.view.opacity];

  figure.paused = false;
  seen.ticked = (await heard('tick')).time > 0;
  const changed = heard('change');
  window.enterDensity(450);
  seen.change = await changed;
  const failed = heard('error');
  show({ scene: { gravity: -1 } });
  seen.error = (await failed).code;

  const scene = { time: 7, bodies: [{ mesh: { box: [1, 1, 1] } }] };
  render(<plimsoll-sea ref={ref} scene={scene} paused onready={tell('ready')} />);
  await heard('ready');
  seen.tag = [ref.current.sim.time, ref.current.selected.mass];

  const expected = {
    first: ['plimsoll-sea', 600, 0.2, ['density']],
    second: [true, 800, 0.6],
    ticked: true,
    change: { control: 'density', value: 450 },
    error: 'invalid-value',
    tag: [7, 500],
  };
  return { seen, expected };
}
window.checked = check();
