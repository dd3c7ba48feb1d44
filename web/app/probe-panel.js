import { announce } from '../element/controls.js';
import { waveProbe } from '../element/probe.js';
import { VIEW_PANEL } from '../element/text.js';
import { only, toggle } from '../element/widgets.js';
import { section } from './parts.js';

/** @param {import('../element/figure.js').Figure} figure */
export function probePanel(figure) {
  const placed = () => figure.view.overlays?.includes('probe') ?? false;
  const probe = only(placed, waveProbe(figure));
  // It takes a sample in every frame, which is more often than the panels are brought up to date.
  figure.addEventListener('tick', probe.sync);
  /** @param {boolean} on */
  function place(on) {
    const others = (figure.view.overlays ?? []).filter((name) => name !== 'probe');
    const [x, , z] = (figure.selected?.position ?? [0, 0, 0]).map(Math.round);
    figure.view = on
      ? { overlays: [...others, 'probe'], probe: [x + 2, z + 2] }
      : { overlays: others };
    announce(figure, 'overlays', figure.view.overlays);
  }
  return section(VIEW_PANEL.probe, [
    toggle(VIEW_PANEL.placeProbe, { get: placed, set: place }),
    probe,
  ]);
}
