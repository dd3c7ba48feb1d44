// Every error of the library: its code, its reason, and its English sentence. A sentence is given the
// error's `params`, with `at` for its path in words, and a function that puts any other path in words.
// Those of the importer's JavaScript are in file-reasons.js. What its C refuses is listed in src/mesh/problems.h, since C programs get it too:
// its INDEX_RANGE is the reason `mesh-index-range`, with the params `line`, `value` and `text`.
import { brief, counted, listed, short, shown } from './phrases.js';

/** @typedef {string | ((params: any, name: (path: import('./phrases.js').Steps) => string) => string)} Sentence */

export const FEWER = 'Export it with fewer triangles';
export const DECIMATE = `${FEWER}, or decimate it first.`;
const DEPTH = ['water', 'depth'];

/** @type {(sentence: Sentence, ...given: Parameters<Exclude<Sentence, string>>) => string} */
export const say = (sentence, params, name) =>
  typeof sentence === 'string' ? sentence : sentence(params, name);

/** @type {(wanted: Sentence) => Sentence} */
const must = (wanted) => (params, name) =>
  `${params.at} must be ${say(wanted, params, name)}, but it is ${shown(params.value)}.`;

/** @type {Record<string, string>} */
const SCENE_SOURCES = {
  attribute: 'The scene attribute',
  file: 'The file',
  link: "The link's scene",
};

/** @type {(name?: string) => string} */
const aBody = (name) => (name ? JSON.stringify(name) : 'a body');

/** @satisfies {Partial<Record<import('../api.js').ErrorCode, Record<string, Sentence>>>} */
export const REASONS = {
  'invalid-value': {
    // A value that is not what its field takes.
    number: must(({ whole, min, max, unit, nullable }) => {
      const range = max < Infinity ? ` from ${min} to ${max}${unit ? ` ${unit}` : ''}` : '';
      return `a ${whole ? 'whole' : 'finite'} number${range}${nullable ? ', or null' : ''}`;
    }),
    text: must(({ max }) => (max < Infinity ? `text of at most ${max} characters` : 'text')),
    choice: must(
      ({ choices }) => (choices.length > 1 ? 'one of ' : '') + choices.map(shown).join(', '),
    ),
    vector: must(
      ({ length, axes }) =>
        `a list of ${length} numbers${axes.length > 0 ? `, or { ${axes.join(', ')} }` : ''}`,
    ),
    level: must('0, since it is level'),
    list: must(({ max }) => `a list of at most ${max}`),
    object: must('an object'),
    function: must('a function'),
    signal: must('an AbortSignal'),
    color: must('a CSS colour'),
    'exclusive-fields': ({ at, fields }) => `${at} has ${fields.join(' and ')}. Give only one.`,
    'missing-field': ({ at, fields }) => `${at} needs one of ${fields.join(', ')}.`,
    'unknown-name': ({ value, list, choices }) =>
      `"${value}" is not one of the ${list}. They are ${choices.join(', ')}.`,
    base64: ({ at }) => `${at} is not valid base64.`,
    json: ({ source, url, detail }) =>
      `${SCENE_SOURCES[source] ?? `The scene at ${url}`} is not valid JSON: ${detail}`,
    'core-refused': 'The core refused a value that is beyond its range.',

    // The sea.
    sea: must('an object with a model or a preset'),
    pairs: must('a list of at least one pair'),
    rising: must(({ after }) => `over ${after}`),
    'permanent-swell': must('true, since the swell is permanent'),
    'wave-height': ({ at }) => `${at} needs a steepness or an amplitude.`,
    'wave-too-steep': ({ at, max, steepness }) =>
      `The steepness that ${at} gives must be a finite number from 0 to ${max}, but it is ${steepness}.`,
    'wave-system': ({ at, fields }) =>
      `${at} has ${fields.join(' and ')}. Give height and period, or windSpeed and fetch, or storm and fetch.`,
    'dry-land': ({ at }) => `${at} is all dry land. Depths are positive.`,
    'baked-beach': (_, name) =>
      `A baked sea repeats, so it cannot be on a beach. Leave out ${name(['sea', 'bake'])}, or give ${name(DEPTH)} a number.`,
    'not-baked': 'The sea is not baked, so it has no atlases.',
    points: must('a Float32Array or Float64Array of x and z pairs'),
    room: must(
      ({ count, each }) =>
        `a Float32Array or Float64Array with room for ${each === 1 ? `${count} heights` : `${count * each} numbers, ${each} a point`}`,
    ),

    // A tank.
    'tank-beach': (_, name) =>
      `A tank has a flat floor, so it cannot have a beach. Give ${name(DEPTH)} a number.`,
    'tank-depth': (_, name) =>
      `A tank needs a depth of water to hold. Give ${name(DEPTH)} a number.`,
    'tank-waves':
      'A tank has still water, so it cannot have waves. Make the sea calm, or take the tank away.',
    'tank-current':
      'A tank has still water, so it cannot have a current. Stop the current, or take the tank away.',
    'tank-table': ({ at }) => `A tank's table is level with its rim, so ${at} needs a number.`,
    'wall-tank': 'A tank has walls of its own. Take the wall or the tank away.',
    'wall-beach': (_, name) =>
      `A wall needs a flat bed, so it cannot have a beach. Give ${name(DEPTH)} a number, or null.`,
    'wall-current': 'No current can run through a wall. Turn it along Z, or take the wall away.',
    'layer-waves':
      'Layers need still water, so they cannot have waves. Make the sea calm, or take them away.',
    'layer-order': ({ density, under }) =>
      `A layer of ${density} kg/m³ would sink through the ${under} kg/m³ under it.`,
    'tank-spilled': ({ volume, spilled }) =>
      `The tank holds ${short(volume)} m³, so ${short(spilled)} m³ cannot have spilled.`,
    'tank-too-small': ({ name, axis, side, needed }) =>
      `The tank is too small for ${aBody(name)}: it is ${short(side)} m ${axis === 'x' ? 'long' : 'wide'}, and that needs ${short(needed)} m.`,
    'outside-tank': ({ name, axis, wall, table, position }) =>
      `The tank's walls are at ${axis} = ±${short(wall)} m, ${table ? `its table ends at ${short(-wall - table)} m, ` : ''}and ${aBody(name)} is outside them, at ${short(position)} m.`,

    // A mesh.
    source: ({ value }) =>
      `The source must be bytes, a Blob, a URL, OBJ text or arrays, but it is ${shown(value)}.`,
    'file-name': ({ value }) =>
      `The source must be a file's contents or a URL object, not its name, but it is ${shown(value)}.`,
    files: must('an object of files by name'),
    file: must('bytes, a Blob or base64'),
    positions: must('a flat list with 3 numbers for each vertex'),
    indices: must('a flat list with 3 numbers for each triangle'),
    'ref-index': must(({ count }) => `an index into its ${count} meshes, from 0`),
    'upright-bow': must(
      ({ choices, up }) => `one of ${choices.map(shown).join(', ')}, since "${up}" is the up axis`,
    ),
    'flat-outline': ({ at }) =>
      `${at} encloses no area. It needs three corners that are not in line.`,
    'crossed-outline': ({ at, corners }) =>
      `${at} crosses itself, between the edges that start at [${corners[0]}] and [${corners[1]}].`,
    'no-such-model': ({ wanted, models }) =>
      `The archive has no model "${brief(wanted)}". It holds ${listed(models)}.`,
    'gltf-base64': 'A glTF buffer is not valid base64.',
    heights: must(({ count }) => `a list of ${count} levels, one for each hull vertex`),
    matrix: ({ at }) => `${at} must be column-major, with 0, 0, 0, 1 as its last row.`,

    // A body.
    'promised-mesh': must('a mesh, with loadMesh awaited'),
    'unread-mesh': ({ at }) =>
      `${at} names a file, which takes time to read. Pass it to loadMesh first.`,
    'zero-direction': ({ at }) => `${at} is all zeroes, and so points nowhere.`,
    'span-along-chord': ({ at }) =>
      `${at} must have a part along Y or Z, since the chord lies along X.`,
    'zero-rotation': ({ at }) => `${at} is all zeroes. No rotation is [0, 0, 0, 1].`,
    'body-size': ({ size, min, max }) =>
      `At this scale the body is ${size} m long. It must be from ${min} to ${max} m.`,
    'deep-draft': ({ at, draft }) =>
      `${at} is ${draft} m, and this body cannot float that deep: it would go under, or take in water.`,
    'far-from-mesh': ({ at, distance, size }) =>
      `${at} reaches ${distance} m from a mesh ${size} m long. It is in mesh axes, after units and length.`,
    'extra-hollows': ({ at, given, count }, name) =>
      `${at} lists ${given}, and this body has ${count}. They are in the order of ${name(['mesh', 'hollows'])}.`,
    'hard-push': must(
      ({ speed, spin }) => `small enough to leave this body under ${speed} m/s and ${spin} rad/s`,
    ),

    // A line, or a joint.
    'line-end': must('{ body }, { position } or both in one'),
    'line-body': must('a body, or its index in bodies'),
    'body-index': must(({ count }) => `an index into its ${count} bodies, from 0`),
    'foreign-body': must("one of this sim's bodies"),
    'foreign-snapshot': must("what this sim's snapshot() gave"),
    'bare-body': ({ at }) => `${at} is a Body. Give it as { body }.`,
    'empty-end': ({ at }) => `${at} needs a body, or a position in the world.`,
    'fixed-ends': ({ at }) => `${at} or its .to needs a body. Both are fixed points.`,
    'same-body': ({ at }) => `${at} is on the same body as its .from.`,
    'spring-stiffness': ({ at }) =>
      `${at} is needed for a spring. Give damping alone for a damper.`,
    'rope-stiffness': ({ at }) => `${at} must be above 0 for a rope with weight or mass.`,
    'line-mass': ({ at }) => `${at} is for a rope that has no weight.`,
    'massless-line': ({ at }) => `${at} is for a line that has a mass.`,
    'no-direction': ({ at }) => `${at} has no direction, since it is 0.`,
    'joint-field': ({ at, kind }) => `${at} means nothing to a ${kind} joint.`,
    'joint-limits': ({ at }) => `${at} must be [least, most]. For a ball, give [0, most].`,

    // A figure, and the three.js adapter.
    'far-seek': ({ at, limit }) => `${at} is over ${limit} s later than the figure has yet been.`,
    'figure-body': must("one of this figure's bodies"),
    recording: 'A clip is already being recorded.',
    sim: must('what createSim resolves to'),
    body: must('what sim.addBody returned'),
    'three-camera': must('a THREE.Camera'),
    'three-object': must('a THREE.Object3D'),
    'three-model': must(
      ({ hasScene }) =>
        `a THREE.Object3D or BufferGeometry${hasScene ? ', such as the scene of a loaded glTF' : ''}`,
    ),
  },

  'unknown-field': {
    'unknown-field': ({ at, field, fields }) =>
      `${at} has no field ${shown(field)}. Its fields are ${fields.join(', ')}.`,
  },

  'newer-version': {
    'newer-scene': ({ version, known }) =>
      `This scene is version ${version}, from a newer Plimsoll. This one opens version ${known}. Update Plimsoll to open it.`,
  },

  unreadable: {
    'bad-url': ({ url }) => `"${url}" is not a URL.`,
    'url-refused': ({ url, status }) => `Could not read ${url}: the server answered ${status}.`,
    'url-unread': ({ url, detail }) => `Could not read ${url}: ${detail}.`,
    'file-unread': 'The file could not be read. It may be a folder, or have been moved.',
    'sample-unread': ({ sample, detail }) => `Could not read the sample "${sample}": ${detail}`,
    'part-missing': ({ url }) => `${url} did not load. It belongs beside plimsoll.js.`,
    'reader-missing': ({ reader, detail }) => `The ${reader} reader did not load: ${detail}`,
    'reader-failed': ({ detail }) => `The mesh reader failed: ${detail}`,
  },

  'nothing-to-float': {
    'three-empty': 'The object has no visible triangles.',
  },

  'too-large': {
    'many-joints': ({ limit }) => `A sim holds at most ${limit} joints.`,
    'many-lines': ({ limit }) => `A sim holds at most ${limit} lines.`,
    'large-file': ({ bytes, limit }) =>
      `The file is ${Math.ceil(bytes / 1e6)} MB, and the limit is ${limit / 1e6} MB. ${FEWER}.`,
    'large-base64': 'The mesh file is too large to be written into a scene.',
    'large-inflated': ({ limit }) => `It unpacks to more than ${limit / 1e6} MB.`,
    'three-triangles': ({ limit }) =>
      `The object has more than the limit of ${counted(limit)} triangles, with its instances.`,
  },

  'out-of-memory': {
    'sim-memory':
      'There is not enough memory. Remove some bodies, or use a mesh with fewer triangles.',
    'reader-memory': `There is not enough memory to read this mesh. ${DECIMATE}`,
    'reader-stopped': 'Reading the mesh stopped, most likely for lack of memory.',
    'no-picture': 'The browser could not make a picture.',
  },

  disposed: {
    'sim-disposed': 'This sim has been disposed of.',
    'body-removed': 'This body has been removed.',
    'part-removed': 'This part has been removed.',
    'joint-removed': 'This joint has been removed.',
    'line-removed': 'This line has been removed.',
    'figure-restarted': 'The figure started again, or left the page.',
  },

  unsupported: {
    'no-simd':
      'Plimsoll needs WebAssembly with SIMD, which this browser lacks or has turned off. It runs in Chrome 110, Firefox 127, Safari 16.4 and later versions.',
    'wasm-forbidden':
      "WebAssembly could not start. A Content Security Policy must allow 'wasm-unsafe-eval'.",
    'wasm-failed': ({ detail }) => `WebAssembly could not start. ${detail}`,
    'no-webgl':
      'Plimsoll needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.',
    shader: ({ detail }) => `A shader did not compile: ${detail}`,
    'no-encoder':
      'This browser cannot make a video. It needs WebCodecs, on a page that is served over https.',
    'large-atlases': ({ width, height }) =>
      `The graphics card could not make atlases of ${width} × ${height}. Try fewer frames.`,
    'three-version': ({ hook }) =>
      `The water cannot be drawn by this three.js, whose shader has no "${hook}".`,
    'three-renderer': "The water's shaders are GLSL, so it needs a THREE.WebGLRenderer.",
  },
};

/** @typedef {{ [Code in keyof typeof REASONS]: keyof (typeof REASONS)[Code] }[keyof typeof REASONS]} Reason */
