// From a canvas's frames to a video file. It loads on demand.
import {
  BufferTarget,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
  getFirstEncodableVideoCodec,
} from 'mediabunny';

/** Water is all fine detail that moves, and takes more than most pictures. */
const BITS_A_PIXEL = 0.25;

/** Nothing where the browser has no encoder. @param {HTMLCanvasElement} canvas @param {number} fps */
export async function startVideo(canvas, fps) {
  const { width, height } = canvas;
  const bitrate = Math.round(Math.max(2e5, BITS_A_PIXEL * width * height * fps));
  // Slide programs and social sites all take H.264 in MP4.
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], {
    width,
    height,
    bitrate,
  });
  if (!codec) return undefined;
  const format =
    codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  return {
    /** Takes what is on the canvas. @param {number} frame */
    add: (frame) => source.add(frame / fps, 1 / fps),
    cancel: () => output.cancel(),
    async finish() {
      await output.finalize();
      return new Blob([/** @type {ArrayBuffer} */ (output.target.buffer)], {
        type: format.mimeType,
      });
    },
  };
}
