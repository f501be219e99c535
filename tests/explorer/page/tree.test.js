import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, formula, inspect, openExplorer, until } from '../browser.js';

const open = (t, address, settings) =>
  openExplorer(t, address, { reducedMotion: 'reduce', ...settings });

const named = (page, text) => page.locator(`#tree .names a[aria-label=${JSON.stringify(text)}]`);
const chosen = (page, text) =>
  named(page, text).and(page.locator('.chart:not([aria-busy]) [aria-current]')).waitFor();
const fact = (page, name) => page.locator(`#tree dd[data-fact="${name}"]`);
const textsIn = (within) =>
  within.locator('.math').evaluateAll((all) => all.map((e) => e.dataset.text));

/** Once the fonts, which move the names, have come and a frame has been drawn. */
async function middleOf(locator) {
  await locator.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function fly(page, text) {
  await page.getByLabel('A number or a cut').fill(text);
  await page.keyboard.press('Enter');
}

test('the keys lead through day ω to log ω, and to 1/3', async (t) => {
  const { page } = await open(t, '#tree');
  await chosen(page, '0');
  for (const [key, number] of [
    ['Shift+ArrowRight', 'ω'],
    ['ArrowLeft', 'ω − 1'],
    [']', 'ω + 1'],
    ['[', 'ω − 1'],
    ['ArrowDown', 'ω/2'],
    ['ArrowDown', 'ω^(1/2)'],
    ['ArrowDown', 'ω^(1/ω)'],
    ['Home', '0'],
  ]) {
    await page.keyboard.press(key);
    await chosen(page, number);
  }

  // None of these waits for the answer to the one before.
  await page.evaluate(() => {
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowLeft', ',']) {
      dispatchEvent(new KeyboardEvent('keydown', { key }));
    }
  });
  await chosen(page, '1/3');
  await page.goBack();
  await chosen(page, '1/2');
});

test('a typed cut shows its facts, and links and signs lead on', async (t) => {
  const { page } = await open(t, '#tree');
  await fly(page, '{0, 1, 2, ... | w}');
  await chosen(page, 'ω − 1');
  for (const [name, texts] of Object.entries({
    Birthday: ['ω + 1'],
    Signs: ['+^ω −'],
    'Normal form': ['ω^(1)·(1) − ω^(0)·(1)'],
    'Simplest cut': ['{0, 1, 2, … | ω}', '{n for n ≥ 0|ω}'],
    Parent: ['ω'],
    'Neighbours of its day': ['ω + 1'],
  })) {
    assert.deepEqual(await textsIn(fact(page, name)), texts);
  }
  assert.deepEqual(
    (await textsIn(page.locator('#tree .on-path'))).sort(),
    ['0', '1', '2', '3', '4', 'ω', 'ω − 1'].sort(),
  );
  assert.equal(await page.locator('#tree td .muted').count(), 0);
  await inspect(page, 'tree');

  await page.getByRole('cell', { name: 'ω − 2', exact: true }).click();
  await chosen(page, 'ω − 2');
  await page.reload();
  await chosen(page, 'ω − 2');
  await page.getByLabel('Signs to follow').fill('(+--)^w');
  await page.keyboard.press('Enter');
  await chosen(page, 'ω − 13/7');
});

test('a series has a place, and what has none says why', async (t) => {
  const { page } = await open(t, '#tree?x=sqrt(w%2B1)');
  await formula(fact(page, 'Birthday'), 'ω²·2').waitFor();
  await page.getByRole('button', { name: 'Right child' }).click();
  await formula(fact(page, 'Birthday'), 'ω²·2 + 1').waitFor();

  await fly(page, 'pi + e');
  await page.locator('#tree .fault[data-kind=undecided]').waitFor();
  await chosen(page, '375/64');

  await fly(page, '{1|0}');
  await page.getByRole('link', { name: 'Look at it as a game.' }).waitFor();

  await fly(page, '<img src=x>');
  assert.equal(await page.locator('#tree .fault pre').textContent(), '<img src=x>');
  assert.equal(await page.locator('#tree img').count(), 0);
});

test('a slow number can be stopped, or overtaken', async (t) => {
  const { page } = await open(t, '#tree');
  await fly(page, 'left_stop(domineering(9, 9))');
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByText('Stopped.').waitFor();
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('button', { name: 'Stop' }).waitFor();
  await fly(page, '3/4');
  await chosen(page, '3/4');
  assert.equal(await page.locator('#tree .seek .news').textContent(), '');
});

test('the mouse pans and zooms, twigs get names, and the address keeps the viewpoint', async (t) => {
  const { page } = await open(t, '#tree');
  const start = await middleOf(named(page, '3/2'));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 100, start.y - 60, { steps: 2 });
  await page.mouse.up();
  await until(async () => (await middleOf(named(page, '3/2'))).x < start.x - 90);
  await chosen(page, '0');

  assert.equal(await named(page, '7/4').count(), 0);
  await page.mouse.wheel(0, -900);
  await named(page, '7/4').waitFor();
  await page.waitForURL(/at=[5-9]/);
  await page.reload();
  await named(page, '7/4').click();
  await chosen(page, '7/4');
});

test('two fingers zoom, and keys pan', async (t) => {
  const { page } = await open(t, '#tree', { viewport: PHONE, hasTouch: true });
  await named(page, '1').tap();
  await chosen(page, '1');
  const zoom = () => Number(new URLSearchParams(page.url()).get('at')?.split('_')[0]);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: xs.map((x, id) => ({ x, y: 350, id })),
    });
  await touch('touchStart', 150, 190);
  await touch('touchMove', 110, 230);
  await touch('touchEnd');
  await until(() => zoom() > 2);

  await page.keyboard.press('c');
  await until(() => Number.isNaN(zoom()));
  const { x } = await middleOf(named(page, '1'));
  await page.keyboard.press('a');
  await until(async () => (await middleOf(named(page, '1'))).x > x + 50);
});

test('the slider builds the days', async (t) => {
  const { page } = await open(t, '#tree?day=1');
  const born = page.locator('#tree .plot a.new');
  await formula(born, '1').waitFor();
  await page.getByRole('slider').press('ArrowRight');
  await formula(born, '2').waitFor();
  assert.deepEqual(await textsIn(born), ['−2', '−1/2', '1/2', '2']);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.waitForURL(/day=[4-9w]/);
  await page.getByRole('slider').press('End');
  await formula(born, 'π').waitFor();
  await inspect(page, 'days');
  await formula(born, 'ω').click();
  await chosen(page, 'ω');
});
