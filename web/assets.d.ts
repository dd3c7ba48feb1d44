// What scripts/bundle.js provides.
declare module '*.vert' {
  const source: string;
  export default source;
}
declare module '*.frag' {
  const source: string;
  export default source;
}
declare module '*.glsl' {
  const source: string;
  export default source;
}
declare module '*.css' {
  const source: string;
  export default source;
}

/** The name under which the script-tag bundle and its parts find each other. */
declare const PARTS_KEY: string;
