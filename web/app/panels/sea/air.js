// The air's buoyancy, and a balloon to show it.
import { announce, drop, settingsIn } from '../../../element/index.js';
import { radiusOf } from '../../../sim/index.js';
import { button, chips, plain, section, toggle } from '../../../ui/index.js';
import { words } from '../../words.js';

/** In kg/m³, for its helium and its skin together. */
const BALLOON = 0.4;
/** Its string, in its radii. */
const STRING = 3;

/** @param {import('../../../element/index.js').Figure} figure @param {import('../../bodies/launcher.js').Launcher} launcher */
export function airPanel(figure, launcher) {
  /** With no wind at all, there is no air to bear anything. @param {boolean} buoyancy */
  const bear = (buoyancy) =>
    figure.sim?.set({ air: { buoyancy, wind: settingsIn(figure)?.air.wind ?? [0, 0] } });
  /** It would rise for ever, so it is on a string. */
  function addBalloon() {
    const { sim, selected } = figure;
    const { tank } = settingsIn(figure)?.water ?? {};
    const room = tank ? 0.2 * Math.min(tank.length, tank.width) : Infinity;
    const sphere = Number(Math.min(room, selected ? radiusOf(selected) / 3 : 0.5).toPrecision(2));
    bear(true);
    const body = launcher.launch({
      mesh: { sphere },
      name: words.FLUID_PANEL.balloon,
      density: BALLOON,
    });
    if (!sim || !body) return;
    drop(body);
    const [x, , z] = body.position;
    const anchor = [x, tank?.table ? (tank.rim ?? 0) : 0, z];
    sim.addLine({
      from: { body, position: [0, -sphere, 0] },
      to: { position: anchor },
      length: STRING * sphere,
    });
    announce(figure, 'body', body);
  }
  return section(words.FLUID_PANEL.air, [
    toggle(words.FLUID_PANEL.buoyancy, {
      get: () => figure.sim && Boolean(settingsIn(figure)?.air.buoyancy),
      set(on) {
        bear(on);
        announce(figure, 'air', on);
      },
    }),
    plain(chips(button(words.FLUID_PANEL.addBalloon, addBalloon))),
  ]);
}
