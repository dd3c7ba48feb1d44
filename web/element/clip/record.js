// Records a figure as video. The sim keeps to the clip's clock, so a slow machine only takes longer.
import { check, invalid, refusal } from '../../sim/index.js';
import { h } from '../../ui/index.js';
import { loadEncoder } from '#element/on-demand';

/** @type {import('../../sim/index.js').Field} */
const OPTIONS = {
  type: 'object',
  fields: {
    seconds: { type: 'number', min: 0.1, max: 120, default: 5 },
    fps: { type: 'number', min: 10, max: 60, whole: true, default: 30 },
    size: { type: 'number', min: 64, max: 3840, whole: true, default: 1280 },
    background: { type: 'text', max: 100 },
    onProgress: { type: 'any' },
    signal: { type: 'any' },
  },
};

/** A tank's labels are in the page's text colour, so this is what they can be read on. @param {HTMLCanvasElement} picture */
function backdropOf(picture) {
  const pen = /** @type {CanvasRenderingContext2D} */ (h('canvas').getContext('2d'));
  pen.fillStyle = getComputedStyle(picture).color;
  pen.fillRect(0, 0, 1, 1);
  return pen.getImageData(0, 0, 1, 1).data[1] > 127 ? '#111' : '#fff';
}

/** Lets the page paint and take clicks. A timer would crawl in a hidden tab. */
const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** @param {import('../figure.js').Figure} figure @param {import('../stage.js').Stage} stage @param {unknown} options */
export async function recordClip(figure, stage, options) {
  const { seconds, fps, size, background, onProgress, signal } = check(OPTIONS, options, 'options');
  if (background !== undefined && !CSS.supports('color', background))
    throw invalid(['options', 'background'], 'color', background);
  const [{ startVideo }] = await Promise.all([loadEncoder(), figure.ready]);
  if (stage.recording) throw refusal('recording');

  const [{ sim }, { canvas, sides }] = [figure, stage];
  // Encoders take only even sides.
  const [width, height] = sides.map(
    (side) => 2 * Math.round((size * side) / Math.max(...sides) / 2),
  );
  const film = h('canvas', { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (film.getContext('2d'));
  pen.fillStyle = background ?? backdropOf(canvas);
  const frames = Math.round(seconds * fps);
  /** @type {Awaited<ReturnType<typeof startVideo>>} */
  let video;
  stage.recording = size;
  try {
    video = await startVideo(film, fps);
    if (!video) throw refusal('no-encoder');
    for (let frame = 0; frame < frames; frame++) {
      signal?.throwIfAborted();
      if (!sim || figure.sim !== sim) throw refusal('figure-restarted');
      if (!(await stage.expose(sim, frame > 0 ? 1 / fps : 0))) throw refusal('no-picture');
      pen.fillRect(0, 0, width, height);
      pen.drawImage(canvas, 0, 0, width, height);
      await video.add(frame);
      onProgress?.((frame + 1) / frames);
      await breathe();
    }
    return await video.finish();
  } catch (error) {
    await video?.cancel();
    throw error;
  } finally {
    stage.recording = 0;
    stage.redraw();
  }
}
