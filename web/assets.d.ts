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
declare module '*.gz' {
  const base64: string;
  export default base64;
}

// Packages that have no types.
declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function (options: object): Promise<unknown>;
}
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      listener: (
        name: string,
        attributes: () => Record<string, string>,
        unescaped: (text: string) => string,
      ) => void,
    ): void;
    on(event: 'closeTag', listener: () => void): void;
    on(event: 'text', listener: (text: string) => void): void;
    on(event: 'error', listener: (error: Error) => void): void;
    parse(xml: string): void;
  }
}

/** The name under which the script-tag bundle and its parts find each other. */
declare const PARTS_KEY: string;

declare module 'imurmurhash' {
  export default function murmur(text: string): { result(): number };
}
