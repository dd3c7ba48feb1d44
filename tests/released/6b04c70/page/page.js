// Every attribute, property and event of docs/embedding.md. `window.checked` resolves to what failed.
// The runner supplies `window.enterDensity`, which uses the density control as a reader would.
const figure = document.querySelector('plimsoll-sea');
const failures = [];
const next = (type, target = figure) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
const part = (name) => figure.shadowRoot.querySelector(`[part~=${name}]`);
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value);

function same(what, actual, expected) {
  const [is, should] = [actual, expected].map((value) => JSON.stringify(value, rounded));
  if (is !== should) failures.push(`${what} is ${is}, and should be ${should}`);
}

async function checkAttributes() {
  const announced = next('ready');
  await customElements.whenDefined('plimsoll-sea');
  await Promise.all([figure.ready, announced]);
  const { sea, bodies, view } = figure.scene;
  same('mesh, up and length', figure.selected.mesh.bounds[1], [2, 1, 0.5]);
  same('units', bodies[0].mesh.units, 'cm');
  same('density', figure.selected.mass, 300 * 8);
  same('sea', sea.preset, 'gentle');
  same('controls', view.controls, ['playback', 'density']);
  same('overlays', view.overlays, ['waterline', 'readout']);
  same('staging, on top of scene', [view.staging, view.quality], ['tank', 'low']);
  same('paused', [figure.paused, figure.sim.time], [true, 0]);
  same('poster', part('poster').outerHTML.includes('poster.svg'), true);
  same('alt', figure.shadowRoot.innerHTML.includes('A crate in a tank'), true);

  same('speed', figure.speed, 0.5);

  const { sim } = figure;
  figure.setAttribute('density', '600');
  figure.setAttribute('sea', 'calm');
  figure.setAttribute('overlays', 'waterline');
  same('a live change', [figure.sim === sim, figure.selected.density], [true, 600]);
  same('live overlays', figure.view.overlays, ['waterline']);
  figure.sea = 'choppy';
  same('a property', [figure.getAttribute('sea'), figure.scene.sea.preset], ['choppy', 'choppy']);
  figure.alt = undefined;
  same('a removed property', [figure.hasAttribute('alt'), figure.sim === sim], [false, true]);
  figure.focus();
  same('focus', document.activeElement === figure, true);
}

function checkTheme() {
  for (const name of [
    'stage',
    'surface',
    'controls',
    'control',
    'label',
    'playback',
    'button',
    'tools',
  ])
    same(`the part ${name}`, Boolean(part(name)), true);
  const { color, fontSize, letterSpacing } = getComputedStyle(part('label'));
  same('the theme', [color, fontSize, letterSpacing], ['rgb(1, 2, 3)', '13px', '3px']);
  const { width, height } = part('surface').getBoundingClientRect();
  same('the aspect ratio', Math.round(width / height), 4);
}

async function checkRunning() {
  figure.speed = 2;
  figure.paused = false;
  const { detail } = await next('tick');
  figure.paused = true;
  same('tick', [detail.time > 0, detail.time], [true, figure.sim.time]);
  same('speed', figure.speed, 2);

  const changed = next('change', document);
  window.enterDensity(450);
  const { control, value } = (await changed).detail;
  same('change', [control, value, figure.selected.density], ['density', 450, 450]);

  figure.view = { camera: { azimuth: 10 } };
  same('a merged view', [figure.view.camera.azimuth, figure.view.staging], [10, 'tank']);
  const picture = await figure.toBlob();
  same('toBlob', [picture.type, await picture.slice(1, 4).text()], ['image/png', 'PNG']);
  const fractions = [];
  const onProgress = (fraction) => fractions.push(fraction);
  const { signal } = new AbortController();
  const clip = await figure.toClip({
    seconds: 0.2,
    fps: 10,
    size: 64,
    background: 'red',
    onProgress,
    signal,
  });
  same(
    'toClip',
    [/^video\/(mp4|webm)/.test(clip.type), clip.size > 0, fractions.length > 0],
    [true, true, true],
  );

  figure.reset();
  await figure.ready;
  same('the time after reset', figure.sim.time, 0);
}

async function until(holds) {
  while (!holds()) await new Promise(requestAnimationFrame);
}

async function checkFiles() {
  for (const name of ['units', 'up', 'length']) figure.removeAttribute(name);
  Object.assign(figure, { mesh: 'kit.zip', entry: 'crate.obj', forward: 'z' });
  await figure.ready;
  same('entry and forward', figure.selected.mesh.bounds[1], [0.5, 0.25, 1]);
  Object.assign(figure, {
    mesh: 'crate.obj',
    files: 'crate.mtl',
    entry: undefined,
    forward: undefined,
  });
  await figure.ready;
  same('files', Object.values(figure.scene.bodies[0].mesh.files).map(atob), [
    'newmtl red\nKd 1 0 0\n',
  ]);
}

async function checkLaterParts() {
  Object.assign(figure, { controls: 'density helm plot', overlays: 'readout verdict' });
  await until(() => ['helm', 'plot', 'readout', 'verdict'].every(part));
  figure.lang = 'de';
  await until(() => part('label').textContent === 'Dichte');
  figure.lang = 'en';
}

async function checkScenes() {
  for (const name of ['mesh', 'files', 'density']) figure.removeAttribute(name);
  figure.setAttribute('scene', 'scene.json');
  await figure.ready;
  const [crate, buoy] = figure.sim.bodies;
  same('a scene from a URL', [crate.mass, buoy.name], [400, 'Buoy']);
  same(
    'a lab',
    [part('title').textContent, part('instructions').textContent],
    ['A lab', 'Weigh the crate.'],
  );
  figure.selected = buoy;
  same('selected', figure.selected.name, 'Buoy');

  const before = figure.ready;
  figure.scene = { time: 7, bodies: [{ mesh: { box: [1, 1, 1] } }], view: { quality: 'low' } };
  same('a new ready', figure.ready !== before, true);
  await figure.ready;
  same('an assigned scene', [figure.scene.time, figure.selected.mass], [7, 500]);

  const failed = next('error');
  figure.scene = { gravity: -1 };
  const { detail, cancelable } = await failed;
  same('error', [detail.code, cancelable], ['invalid-value', true]);
  same('the message', part('message').textContent.includes(detail.message), true);
}

window.checked = checkAttributes()
  .then(checkTheme)
  .then(checkRunning)
  .then(checkFiles)
  .then(checkLaterParts)
  .then(checkScenes)
  .then(() => failures);
