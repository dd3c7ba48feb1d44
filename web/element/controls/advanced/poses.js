// A button for each way that the selected body can float.
import { restOf } from '../../../sim/index.js';
import { button, chips, each, plain } from '../../../ui/index.js';
import { alike, namedPoses } from '../../readings/poses.js';
import { setDown } from '../../refloat.js';
import { announce } from '../binding.js';
import { wordsOf } from '../../page/language.js';
import { lieAndWater, whenSettled } from './settled.js';

/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').Sim} Sim */
/** @typedef {import('../../readings/attitude.js').Pose} Pose */

/** @param {import('../../figure.js').Figure} figure */
export function poseChips(figure) {
  const words = wordsOf(figure);
  /** @type {{ sim: Sim, body: Body, poses: Map<string, Pose>, rest: Pose } | undefined} */
  let shown;
  /** @param {string} name */
  function chip(name) {
    const node = button(name, () => {
      const pose = shown?.poses.get(name);
      if (!shown || !pose || shown.body !== figure.selected) return;
      setDown(shown.sim, shown.body, pose);
      announce(figure, 'body', shown.body);
    });
    return plain(node, () => {
      const pose = shown?.poses.get(name);
      node.setAttribute(
        'aria-pressed',
        String(shown && pose && alike(shown.body, pose, shown.rest)),
      );
    });
  }
  const list = each(chips(), () => [...(shown?.poses.keys() ?? [])], chip);
  list.node.setAttribute('role', 'group');
  list.node.setAttribute('aria-label', words.VERDICT.poses);
  return whenSettled(
    figure,
    list.node,
    (sim, body) => ({
      sim,
      body,
      poses: namedPoses(sim, body, figure.view.units, words),
      rest: restOf(sim, body),
    }),
    (answer) => {
      shown = answer;
      list.sync();
    },
    lieAndWater,
  );
}
