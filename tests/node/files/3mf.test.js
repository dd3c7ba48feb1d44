import { GREEN_PNG } from '../../files/cases.js';
import { meshXml, modelXml, packageOf, to3mf, toZip } from '../../files/zip.js';
import { box, merge } from '../../meshes.js';
import { createSim, errorOf } from '../helpers.js';
import { hex, looksOf } from './looks.js';

const object = (id, mesh = box(), attributes = '', paint = undefined) =>
  `<object id="${id}" ${attributes}>${meshXml(mesh, paint)}</object>`;
const shifted = (x, scale = 1) => `transform="${scale} 0 0 0 1 0 0 0 1 ${x} 0 0"`;
const group = (id, ...parts) =>
  `<object id="${id}"><components>${parts.map((part) => `<component ${part}/>`).join('')}</components></object>`;
const fileOf = (resources, build, more, attributes) =>
  toZip(packageOf(modelXml(resources, build, attributes), more));
const near = (values) => values.map((value) => expect.closeTo(value, 9));
let sim;
beforeAll(async () => {
  sim = await createSim();
});

test.each([
  ['', 0.001],
  ['unit="micron"', 1e-6],
  ['unit="centimeter"', 0.01],
  ['unit="inch"', 0.0254],
  ['unit="foot"', 0.3048],
  ['unit="meter"', 1],
])('a model with "%s" is in its unit, with Z up', async (attribute, metres) => {
  const { bounds } = await sim.loadMesh(to3mf(box([2000, 1000, 3000]), attribute));
  expect(bounds[1]).toEqual(near([1000 * metres, 1500 * metres, 500 * metres]));
});

test('`units` and `up` overrule the file', async () => {
  const { bounds } = await sim.loadMesh(to3mf(box()), { units: 'cm', up: 'y' });
  expect(bounds[1]).toEqual(near([0.01, 0.005, 0.015]));
});

test('components nest, stretch and mirror, and only what is built counts', async () => {
  const resources =
    object(1) +
    object(9) +
    group(2, 'objectid="1"', `objectid="1" ${shifted(10, -2)}`) +
    group(3, `objectid="2" ${shifted(100)}`);
  const mesh = await sim.loadMesh(fileOf(resources, `<item objectid="3" ${shifted(1, 3)}/>`));
  expect(mesh).toMatchObject({ volume: expect.closeTo(54, 9), repairs: [] });
  expect(mesh.centroid[0]).toBeCloseTo(1 + 3 * (100 + 20 / 3), 9);
});

test('a transform turns a point as a row', async () => {
  const build = '<item objectid="1" transform="0 1 0 -1 0 0 0 0 1 0 0 0"/>';
  const mesh = await sim.loadMesh(fileOf(object(1, box([1, 1, 1], [5, 0, 0])), build), { up: 'y' });
  expect(mesh.centroid).toEqual(near([0, 5, 0]));
});

test("a slicer's project keeps each object in a file of its own, under one id", async () => {
  const path = (name) => `objectid="1" p:path="/3D/Objects/${name}.model"`;
  const more = {
    '3D/Objects/a b.model': modelXml(object(1), ''),
    '3D/Objects/c.model': modelXml(object(1, box([1, 1, 1])), ''),
  };
  const file = fileOf(
    group(1, path('a%20b')) + group(2, path('C')),
    `<item objectid="1"/><item objectid="2" ${shifted(9)}/>`,
    more,
    'unit="meter" requiredextensions="p"',
  );
  expect(await sim.loadMesh(file)).toMatchObject({ volume: expect.closeTo(7, 9), repairs: [] });
});

test.each([
  [
    'a support',
    fileOf(
      object(1) + object(2, box(), 'type="support"'),
      `<item objectid="1"/><item objectid="2" ${shifted(9)}/>`,
    ),
  ],
  [
    "PrusaSlicer's modifier",
    fileOf(object(1, merge(box(), box([4, 4, 4]))), undefined, {
      'Metadata/Slic3r_PE_model.config': `<config><object id="1">
        <volume firstid="0" lastid="11"><metadata key="volume_type" value="ModelPart"/></volume>
        <volume firstid="12" lastid="23"><metadata key="volume_type" value="ParameterModifier"/></volume>
        </object></config>`,
    }),
  ],
  [
    "Bambu Studio's support blocker",
    fileOf(
      object(2) + object(3, box([4, 4, 4])) + group(1, 'objectid="2"', 'objectid="3"'),
      undefined,
      {
        'Metadata/model_settings.config': `<config><object id="1">
        <part id="2" subtype="normal_part"/><part id="3" subtype="support_blocker"/></object></config>`,
      },
    ),
  ],
])('%s is left out, with a note', async (_, file) => {
  expect(await sim.loadMesh(file)).toMatchObject({
    volume: 6,
    repairs: [{ kind: 'unprinted', count: 1 }],
  });
});

describe("a slicer's project", () => {
  const BIG = box([4, 4, 4]);
  const loaded = async (file) => {
    const { volume, repairs } = await sim.loadMesh(file);
    return [Number(volume.toFixed(9)), ...repairs.map(({ kind, count }) => `${count} ${kind}`)];
  };
  const set = (xml, settings) => xml.replace('<mesh>', `${settings}$&`);
  const cura = (name) => `<metadatagroup><metadata name="${name}">True</metadata></metadatagroup>`;
  const BOTH = '<item objectid="1"/><item objectid="2"/>';
  const bambu = (parts) => ({
    'Metadata/model_settings.config': `<config><object id="1">${parts
      .map(([id, subtype]) => `<part id="${id}" subtype="${subtype}"/>`)
      .join('')}</object></config>`,
  });
  const prusa3 = (...objects) => ({
    'Metadata/PrusaSlicer3_project.json': JSON.stringify({ objects }),
  });

  test.each([
    cura('cura:support_mesh'),
    cura('cura:cutting_mesh'),
    cura('anti_overhang_mesh'),
    '<settings><setting key="infill_mesh">True</setting></settings>',
  ])("loses Cura's %s", async (settings) => {
    const file = fileOf(object(1) + set(object(2, BIG), settings), BOTH);
    expect(await loaded(file)).toEqual([6, '1 unprinted']);
  });

  test('keeps a part with another setting of Cura', async () => {
    const file = fileOf(
      set(object(1), cura('cura:support_mesh_drop_down')) + object(2, BIG),
      BOTH.replace('"2"', `"2" ${shifted(9)}`),
    );
    expect(await loaded(file)).toEqual([70]);
  });

  test("loses a blocker that is a part's only child, and a group of nothing but supports", async () => {
    const parent = object(1).replace(
      '</mesh>',
      '$&<components><component objectid="3"/></components>',
    );
    const blocker = set(object(3, BIG), cura('cura:anti_overhang_mesh'));
    const supports = object(4, BIG, 'type="support"') + group(2, 'objectid="4"');
    expect(await loaded(fileOf(blocker + parent + supports, BOTH))).toEqual([6, '2 unprinted']);
  });

  test.each([
    ['<metadata key="modifier" value="1"/>', '1 unprinted'],
    ['<metadata key="volume_type" value="SupportEnforcer"/>', '1 unprinted'],
    [
      '<metadata key="modifier" value="1"/><metadata key="volume_type" value="ParameterModifier"/>',
      '1 unprinted',
    ],
    ['<metadata key="volume_type" value="NegativeVolume"/>', '1 unread'],
  ])("loses PrusaSlicer 2's %s", async (metadata, note) => {
    const config = `<config><object id="1"><volume firstid="0" lastid="11"/>
      <volume firstid="12" lastid="23">${metadata}</volume></object></config>`;
    const more = { 'Metadata/Slic3r_PE_model.config': config };
    expect(await loaded(fileOf(object(1, merge(box(), BIG)), undefined, more))).toEqual([6, note]);
  });

  test("keeps Bambu's part that shares the mesh of a modifier before it", async () => {
    const resources =
      object(2, box(), 'type="other"') + group(1, `objectid="2" ${shifted(0, 2)}`, 'objectid="2"');
    const more = bambu([
      [2, 'modifier_part'],
      [2, 'normal_part'],
    ]);
    expect(await loaded(fileOf(resources, undefined, more))).toEqual([6, '1 unprinted']);
  });

  test("goes by id where Bambu's list is in another order, and counts a part once for two slicers", async () => {
    const resources = object(2) + object(3, BIG) + group(1, 'objectid="2"', 'objectid="3"');
    const more = {
      ...bambu([
        [3, 'support_enforcer'],
        [2, 'normal_part'],
      ]),
      ...prusa3({ id: 1, volumes: [{ id: 3, type: 'SupportEnforcer' }] }),
    };
    expect(await loaded(fileOf(resources, undefined, more))).toEqual([6, '1 unprinted']);
  });

  test("counts PrusaSlicer 3's instances through the whole build", async () => {
    const more = prusa3({ id: 1 }, { id: 2, instances: [{ ord: 1, printable: false }] });
    expect(await loaded(fileOf(object(1) + object(2, BIG), BOTH, more))).toEqual([
      6,
      '1 unprinted',
    ]);
  });

  test.each(['0', 'false'])(
    'loses an item with printable="%s", unless it has no other',
    async (word) => {
      const resources =
        object(2) + object(3, BIG, 'type="support"') + group(1, 'objectid="2"', 'objectid="3"');
      const off = `<item objectid="1" printable="${word}" ${shifted(9, 2)}/>`;
      expect(await loaded(fileOf(resources, `${off}<item objectid="2"/>`))).toEqual([
        6,
        '1 unprinted',
      ]);
      expect(await loaded(fileOf(resources, off))).toEqual([12, '1 unprinted']);
    },
  );

  test('opens with a warning if its settings are damaged', async () => {
    const more = { 'Metadata/PrusaSlicer3_project.json': '{"objects":[' };
    expect(await loaded(fileOf(object(1), undefined, more))).toEqual([6, '1 unread']);
  });
});

const MODEL = modelXml(object(1));

test.each([
  ['UTF-16', packageOf(Buffer.from(`\ufeff${MODEL}`, 'utf16le'))],
  ['a byte order mark and CRLF', packageOf(`\ufeff${MODEL.replaceAll('\n', '\r\n')}`)],
  [
    'single quotes and comments',
    packageOf(MODEL.replaceAll('"', "'").replace('<mesh>', '$&<!-- <vertex/> -->')),
  ],
  ['decimal commas', packageOf(MODEL.replace(/(\d)\.5/g, '$1,5'))],
  ['a model of another name', packageOf(MODEL, {}, '3D/Hull.model')],
  [
    "a vendor's tags that are named as the core's are",
    packageOf(
      MODEL.replace(
        '<vertices>',
        `<v:object xmlns:v="urn:v" id="1"><vertex x="9" y="9" z="9"/><v:beam/></v:object>
        <triangle xmlns="urn:w" v1="0" v2="1" v3="99"/>$&`,
      ),
    ),
  ],
  [
    'a prefix on the core',
    packageOf(MODEL.replace(/<(\/?)(?=\w)/g, '<$1c:').replace('xmlns=', 'xmlns:c=')),
  ],
  ['no namespace', packageOf(MODEL.replace(/xmlns="[^"]*"/, ''))],
  ['no relationships', { '3D/3dmodel.model': MODEL }],
])('a package with %s is clean', async (_, files) => {
  expect(await sim.loadMesh(toZip(files))).toMatchObject({ volume: 6, repairs: [] });
});

describe('colours', () => {
  const BASE =
    '<basematerials id="7"><base displaycolor="#FF0000"/><base displaycolor="#0000FFFF"/></basematerials>';

  test('come from the object', async () => {
    const { runs } = await looksOf(fileOf(BASE + object(1, box(), 'pid="7" pindex="1"')));
    expect(runs).toMatchObject([{ color: [0, 0, 1] }]);
  });

  test('come from a triangle, before its object', async () => {
    const green = '<m:colorgroup id="8"><m:color color="#00ff00"/></m:colorgroup>';
    const painted = object(1, box(), 'pid="7" pindex="0"', (i) => (i > 5 ? 'pid="8" p1="0"' : ''));
    expect((await looksOf(fileOf(BASE + green + painted))).colors).toEqual(['00ff00', 'ff0000']);
  });

  test('come from a texture', async () => {
    const texture = `<m:texture2d id="4" path="/3D/Textures/a.png"/>
      <m:texture2dgroup id="5" texid="4"><m:tex2coord u="0" v="1"/></m:texture2dgroup>`;
    const painted = object(1, box(), '', () => 'pid="5" p1="0"');
    const file = fileOf(texture + painted, undefined, { '3D/Textures/a.png': GREEN_PNG });
    expect((await looksOf(file)).runs.map(({ image }) => hex(image))).toEqual([hex(GREEN_PNG)]);
  });
});

/** Each level holds the one before it ten times. */
const tower = (levels) =>
  Array.from({ length: levels }, (_, i) => group(i + 2, ...Array(10).fill(`objectid="${i + 1}"`)));

test.each([
  ['a missing object', fileOf(object(2)), 'malformed-mesh', /object 1/],
  ['a cycle', fileOf(group(1, 'objectid="1"')), 'malformed-mesh', /itself/],
  [
    'a missing part',
    fileOf(group(1, 'objectid="1" p:path="/a.model"')),
    'malformed-mesh',
    /a\.model/,
  ],
  ['a stray index', fileOf(object(1).replace('v1="0"', 'v1="8"')), 'malformed-mesh', /index 8/],
  [
    'a word for a number',
    fileOf(object(1).replace('x="-1"', 'x="NaN"')),
    'malformed-mesh',
    /"NaN"/,
  ],
  ['cut XML', toZip(packageOf(MODEL.slice(0, -300))), 'malformed-mesh', /XML/],
  ['an unknown unit', to3mf(box(), 'unit="cubit"'), 'malformed-mesh', /cubit/],
  [
    'a lattice that is not required',
    fileOf(
      object(1).replace(
        '</mesh>',
        '<b:beamlattice><b:beams><b:beam v1="0" v2="1"/></b:beams></b:beamlattice>$&',
      ),
    ),
    'unknown-format',
    /beam/,
  ],
  ['a required lattice', to3mf(box(), 'requiredextensions="b"'), 'unknown-format', /beamlattice/],
  [
    'only G-code',
    fileOf('', '', { 'Metadata/plate_1.gcode': 'G28' }),
    'nothing-to-float',
    /G-code/,
  ],
  [
    'a trillion copies',
    fileOf(object(1) + tower(12).join(''), '<item objectid="13"/>'),
    'too-large',
    /every copy/,
  ],
])('a file with %s is refused with its cause', async (_, file, code, message) => {
  const error = await errorOf(() => sim.loadMesh(file));
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});
