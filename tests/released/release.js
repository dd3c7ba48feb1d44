// The runners in this folder may change. What they run, in the folders of the releases, never does.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';

/** The folder of the latest release, whose programs are the ones that must run. */
export const RELEASE = join(ROOT, 'tests/released/6b04c70');

/** @param {string} path It starts with the release. */
export const readReleased = (path) => readFileSync(join(ROOT, 'tests/released', path), 'utf8');

/** Runs in a page. How a control is built is not released, so only the runner knows it. */
export function provideReader() {
  window.enterDensity = (density) => {
    const { shadowRoot } = document.querySelector('plimsoll-sea');
    const box = shadowRoot.querySelector('[part~=control] input[type=number]');
    box.value = density;
    box.dispatchEvent(new Event('change', { bubbles: true }));
  };
}
