import { createSim, PlimsollError, type Scene, type Vector } from 'plimsoll';
import 'plimsoll/element';
import type { PlimsollSeaElement } from 'plimsoll/element';

export async function float(scene: Scene, bytes: Uint8Array): Promise<Vector> {
  const sim = await createSim(scene);
  const mesh = await sim.loadMesh(bytes, { units: 'mm' });
  // @ts-expect-error There is no such unit.
  await sim.loadMesh(bytes, { units: 'furlong' });
  return sim.addBody({ mesh, density: 400 }).position;
}

export const lineOf = (error: unknown) => (error instanceof PlimsollError ? error.line : 0);

const figure: PlimsollSeaElement = document.createElement('plimsoll-sea');
document.body.append(figure);
figure.addEventListener('tick', (event) => figure.sim?.sea.height(event.detail.time, 0));
figure.addEventListener('change', (event) => event.detail.control.length);
figure.addEventListener('click', (event) => event.clientX);
// @ts-expect-error It is a boolean.
figure.paused = 'yes';
