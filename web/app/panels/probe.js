// The Wave probe section.
import { control, hasOverlay, setOverlay } from '../../element/index.js';
import { only, section, toggle } from '../../ui/index.js';
import { words } from '../words.js';

/** @param {import('../../element/index.js').Figure} figure */
export function probePanel(figure) {
  // A figure that was opened here may have brought a probe with its controls. A lab's is for its students.
  const brought = () => !figure.view.lab && figure.view.controls?.includes('probe');
  const placed = () => brought() || hasOverlay(figure, 'probe');
  const probe = only(placed, control(figure, 'probe'));
  // It takes a sample in every frame, which is more often than the panels are brought up to date.
  figure.addEventListener('tick', probe.sync);
  /** @param {boolean} on */
  function place(on) {
    const [x, , z] = (figure.selected?.position ?? [0, 0, 0]).map(Math.round);
    if (on) figure.view = { probe: [x + 2, z + 2] };
    else if (brought())
      figure.view = { controls: figure.view.controls?.filter((name) => name !== 'probe') };
    setOverlay(figure, 'probe', on);
  }
  return section(words.VIEW_PANEL.probe, [
    toggle(words.VIEW_PANEL.placeProbe, { get: placed, set: place }),
    probe,
  ]);
}
