// The readers, for the package's worker. Vite cannot split a worker, so each is a file in one piece
// beside it, which a bundler copies as it would a picture. Bundlers look for exactly this form.

const FILES = {
  zip: () => new URL('./plimsoll-zip.js', import.meta.url),
  '3mf': () => new URL('./plimsoll-3mf.js', import.meta.url),
  gltf: () => new URL('./plimsoll-gltf.js', import.meta.url),
  draco: () => new URL('./plimsoll-draco.js', import.meta.url),
  meshopt: () => new URL('./plimsoll-meshopt.js', import.meta.url),
};

/** @type {import('./readers.js').LoadReader} */
export const loadReader = (name) =>
  // eslint-disable-next-line plimsoll/layers -- scripts/bundle.js writes these files, from this layer.
  import(/* @vite-ignore */ /* webpackIgnore: true */ FILES[name]().href);
