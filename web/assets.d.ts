// The files that esbuild's loaders turn into strings: see LOADERS in scripts/bundle.js.
declare module '*.vert' {
  const text: string;
  export default text;
}
declare module '*.frag' {
  const text: string;
  export default text;
}
declare module '*.glsl' {
  const text: string;
  export default text;
}
declare module '*.css' {
  const text: string;
  export default text;
}
declare module '*.wasm' {
  const base64: string;
  export default base64;
}
declare module '*.deflate' {
  const base64: string;
  export default base64;
}

/** The name under which the script-tag bundle and its parts find each other. */
declare const PARTS_KEY: string;
