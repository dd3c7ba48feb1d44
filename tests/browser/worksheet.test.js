import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { VIEW } from '../../web/sim/index.js';
import { axeFindings, file, hashOf, sceneOf, useBrowser, whenReady } from './helpers.js';

const session = useBrowser();
const PHONE = { viewport: { width: 360, height: 600 }, deviceScaleFactor: 0.5 };
const SMALL = { viewport: { width: 560, height: 200 } };

const press = (page, name) => page.getByRole('button', { name }).first().dispatchEvent('click');

async function saved(page, name, button = page.getByRole('button', { name }).first()) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button.dispatchEvent('click'),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

async function copied(section, name) {
  await press(section, name);
  await section.getByLabel('To copy').waitFor();
  return section.getByLabel('To copy').inputValue();
}

test('a teacher sets a lab, a student does it on a phone, and the teacher marks the file', async () => {
  const NAME = '=Zoë <b>"O’Neil"</b>';
  const teacher = await session.playground(
    SMALL,
    hashOf({
      water: { density: 1000 },
      bodies: [
        { mesh: { sphere: 0.5 }, name: 'Spare', position: [5, 0, 0] },
        { mesh: { box: [2, 1, 2] }, name: 'Oak' },
      ],
      view: { selected: 1, lab: { title: 'Blocks' } },
    }),
  );
  const form = teacher.locator('.section', { hasText: 'Make a lab' });
  await form.getByLabel('Heave').dispatchEvent('click');
  for (const kind of ['density', 'words']) {
    await press(form, 'Add a question');
    await form.getByLabel('What you ask').last().fill(`<i>${kind}</i>?`);
    await form.getByRole('combobox', { name: 'Answer' }).last().selectOption(kind);
  }
  await press(form, 'Add a mystery');
  // The question and the mystery stay with their block.
  await teacher.evaluate(() => {
    window.figure.sim.bodies[0].remove();
    window.figure.dispatchEvent(new CustomEvent('change', { detail: { control: 'body' } }));
  });
  const link = await copied(form, 'Copy lab link');

  const student = await session.open(link, PHONE);
  await student.getByLabel('Your name').fill(NAME);
  await press(student, 'Start');
  await whenReady(student);
  await student.evaluate(() => window.figure.sim.advance(60));
  await press(student, 'Take a reading');
  // Archimedes, for a block 1 m high whose middle is at this height. A mystery starts as a fifth either side.
  const density = 1000 * (0.5 - Number(await student.locator('tbody td').nth(3).textContent()));
  expect(Math.abs(density - 500)).toBeLessThan(101);
  await student.getByRole('spinbutton').fill((density / 1000).toFixed(3));
  await press(student, 'Check');
  await student.getByText('Not within 5%').waitFor();
  await student.getByLabel('Unit of answer 1').selectOption('g/cm³');
  await press(student, 'Check');
  await student.getByText('Right, to within 5%').waitFor();
  await student.getByLabel('Answer 2').fill('@</script><img src=x>');
  await student.getByLabel('Note on reading 1').fill('=1+1');
  await student.getByLabel('Your name').fill(`${NAME} jr`);

  await student.reload();
  await student.getByText('Right, to within 5%').waitFor();
  await whenReady(student);
  expect((await sceneOf(student)).bodies[0].density).toBeCloseTo(density, -0.5);
  expect(await student.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeFindings(student)).toEqual([]);
  expect((await saved(student, 'Save CSV')).text).toMatch(/\n1,"Body 1",60,[-.\d]+,"'=1\+1"/);
  const work = await saved(student, 'Save the file');
  expect(work.name).toBe('Zoë-b-O-Neil-b-jr_Blocks.html');

  await student.goto(`${await session.serve({ pages: { '/work.html': work.text } })}work.html`);
  const text = await student.locator('main').innerText();
  for (const part of [NAME, '<i>density</i>?', '@</script><img src=x>', '=1+1', 'Checks: 2'])
    expect(text).toContain(part);
  expect(await student.locator('script, b, i, [src=x]').count()).toBe(0);
  expect(await student.getByRole('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(100);

  const forged = work.text.replace('g/cm³&quot;', 'kg/m³&quot;');
  await form
    .locator('[type=file]')
    .setInputFiles([file('a.html', work.text), file('b.html', forged), file('c.html', '<p>')]);
  await form.getByText('Could not open c.html').waitFor();
  const marks = await form.locator('.marks').allInnerTexts();
  expect(marks[0]).toContain('1 of 1 right');
  expect(marks[0]).toContain(`drawn for the name “${NAME}”`);
  expect(marks[0]).not.toContain('other questions');
  expect(Number(/Oak: ([\d.]+) kg/.exec(marks[0])[1])).toBeCloseTo(density, -0.5);
  expect(marks[1]).toContain('0 of 1 right');
  const csv = (await saved(teacher, 'Save marks')).text;
  expect(csv).toContain(`"'=Zoë <b>""O’Neil""</b> jr"`);
  expect(csv).toContain(`"'@</script>`);
});

describe('a lab that hides its values', () => {
  const BLOCK = { mesh: { box: [2, 1, 2], name: 'teak.obj' }, name: 'Teak', density: 637 };
  const lab = {
    gravity: 7.319,
    water: { density: 1183, depth: 23.57, layers: [{ density: 871, thickness: 0.2 }] },
    bodies: [BLOCK],
    view: {
      quality: 'low',
      controls: VIEW.fields.controls.item.choices.filter((name) => name !== 'sail'),
      overlays: VIEW.fields.overlays.item.choices,
      lab: { hidden: VIEW.fields.lab.fields.hidden.item.choices },
    },
  };
  const worksheet = {
    readings: VIEW.fields.plot.choices,
    questions: [{ text: 'How many?', answer: 90517 }],
  };
  const withSheet = { ...lab, view: { ...lab.view, lab: { ...lab.view.lab, worksheet } } };
  /** Each value, the block's name, the mass and weight of its 4 m³, and the teacher's number. */
  const SECRETS =
    /(?<![\w.+/])(637|1,?183|871|7\.3(19|2)|23\.(57|6)|2,?548|18,?6[45]\d|90,?517|teak)(?![\w+/])/gi;

  function recordLabels() {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.labels = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.labels.add(text);
      fillText.call(this, text, ...place);
    };
  }

  /** Runs in a page: all its text, attributes and values, but for code and a plot's geometry. */
  function everything() {
    const read = (root) =>
      [...root.querySelectorAll(':not(style, script:not([type]))')].flatMap((node) => [
        ...[...node.childNodes].map(({ data }) => data),
        ...(node instanceof SVGElement
          ? [node.ariaLabel]
          : [...node.attributes].map(({ value }) => value)),
        node.value,
        ...(node.shadowRoot ? read(node.shadowRoot) : []),
      ]);
    return [...read(document), ...window.labels].join('\n');
  }

  async function shown(page) {
    await page.getByRole('button', { name: 'Save table as CSV' }).waitFor();
    await whenReady(page);
    const text = await page.evaluate(everything);
    expect(text).toContain('Body 1');
    return text;
  }

  test('shows them in no page and no download, but opens for its teacher', async () => {
    const seen = {};
    // This link has the body's name, as a stored one does.
    const options = { ...SMALL, deviceScaleFactor: 0.5, before: recordLabels };
    const student = await session.open(session.url + hashOf(withSheet), options);
    await student.getByText('so it opens as students see it').waitFor();
    await student.getByLabel('Your name').fill('Ann');
    await press(student, 'Take a reading');
    seen.playground = await shown(student);
    for (const button of await student.getByRole('button', { name: /^Save/ }).all()) {
      if (await button.isDisabled()) continue;
      const { name, text } = await saved(student, '', button);
      seen[name] = name + text.replace(/<style>.*<\/style>/s, '');
    }
    expect(Object.keys(seen).length).toBeGreaterThan(5);
    await student.goto(`${session.url}embed.html${hashOf(lab)}`);
    seen.embed = await shown(student);
    expect(await student.getByRole('link').count()).toBe(0);

    const teacher = await session.playground(SMALL);
    const scene = file('lab.json', JSON.stringify(lab));
    await teacher.locator('[type=file]').first().setInputFiles(scene);
    const [share, form] = ['Copy embed code', 'Make a lab'].map((hasText) =>
      teacher.locator('.section', { hasText }),
    );
    const [link, own] = [await copied(form, 'Copy lab link'), await copied(form, 'teacher’s link')];
    const { hash } = new URL(link);
    expect(`${inflateSync(Buffer.from(hash.slice(4), 'base64url'))}`).not.toContain('Teak');
    seen.iframeCode = await copied(share, 'Copy iframe code');
    seen.embedCode = await copied(share, 'Copy embed code');
    const offline = await saved(teacher, 'Save offline page');
    seen.offlineFile = offline.name + offline.text.replace(/<(script|style)>.*?<\/\1>/gs, '');
    const pages = { '/tag.html': seen.embedCode, '/offline.html': offline.text };
    const host = await session.serve({ pages });
    for (const path of Object.keys(pages)) {
      await student.goto(host + path.slice(1));
      seen[path] = await shown(student);
    }
    const found = Object.entries(seen).flatMap(([where, text]) =>
      [...text.matchAll(SECRETS)].map(([secret]) => `${where}: ${secret}`),
    );
    expect(found).toEqual([]);

    // The students' link serves in the teacher's browser, and the teacher's in any.
    await teacher.goto(`${session.url}?again${hash}`);
    await student.goto(own);
    for (const page of [teacher, student]) {
      await whenReady(page);
      expect(new URL(page.url()).pathname).toBe('/');
      expect((await sceneOf(page)).bodies).toMatchObject([BLOCK]);
    }
    expect(await student.evaluate(everything)).toMatch(SECRETS);
  });
});
