import { TextEncoder, legacyHookDecode } from '#sim/text';
import { refusal } from './errors.js';

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const pieces = [];
  const CHUNK = 3 * 8192;
  for (let at = 0; at < bytes.length; at += CHUNK) {
    const chunk = /** @type {any} */ (bytes.subarray(at, at + CHUNK));
    pieces.push(btoa(String.fromCharCode.apply(null, chunk)));
  }
  try {
    return pieces.join('');
  } catch (cause) {
    throw refusal('large-base64', { cause });
  }
}

/** @param {string} text @param {import('./errors.js').Path} [path] Its name in an error. */
export function fromBase64(text, path = 'data') {
  let binary;
  try {
    binary = atob(text);
  } catch (cause) {
    throw refusal('base64', { path, cause });
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** A path in a URI should be percent-encoded, and many are not. @param {string} path */
export function unescaped(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** To UTF-8. @param {string} text */
export const encodeText = (text) =>
  /** @type {Uint8Array<ArrayBuffer>} */ (new TextEncoder().encode(text));

/** From UTF-8, or from what a byte order mark says. @param {Uint8Array} bytes */
export const decodeText = (bytes) => legacyHookDecode(bytes);

/** @param {Uint8Array<ArrayBuffer>} bytes @param {GenericTransformStream} codec @returns {ReadableStream<Uint8Array>} */
const through = (bytes, codec) =>
  /** @type {ReadableStream} */ (new Response(bytes).body).pipeThrough(codec);

/** To zlib's format. @param {Uint8Array<ArrayBuffer>} bytes */
export const deflate = async (bytes) =>
  new Uint8Array(
    await new Response(through(bytes, new CompressionStream('deflate'))).arrayBuffer(),
  );

/** @param {Uint8Array<ArrayBuffer>} bytes @param {number} [limit] @param {CompressionFormat} [format] Zlib's, unless given. */
export const inflate = async (bytes, limit, format = 'deflate') =>
  unpacked(through(bytes, new DecompressionStream(format)), limit);

/**
 * All that a decoder gives. Unlike a Response, this passes on the decoder's own error.
 * @param {ReadableStream<Uint8Array>} decoder
 * @param {number} [limit] The most bytes to accept.
 */
export async function unpacked(decoder, limit = Infinity) {
  const reader = decoder.getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push({ chunk: next.value, at: size });
    size += next.value.length;
    if (size > limit) throw refusal('large-inflated', { limit });
  }
  const whole = new Uint8Array(size);
  for (const { chunk, at } of chunks) whole.set(chunk, at);
  return whole;
}
