import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formula, inspect, openExplorer, until } from '../browser.js';

const open = (t, state) =>
  openExplorer(t, `#games?${new URLSearchParams(state)}`, { reducedMotion: 'reduce' });
const press = (page, name) => page.getByRole('button', { name, exact: true }).press('Enter');
const worth = (page, text) =>
  formula(page.locator('#games .worth :not([aria-busy]) > .value'), text).waitFor();
const turn = (page, text) => page.locator('#games .table h1').getByText(text).waitFor();
const count = (page, selector, wanted) =>
  until(async () => (await page.locator(`#games ${selector}`).count()) === wanted);

async function setPosition(page, text) {
  await page.getByLabel('A position of your own').fill(text);
  await page.keyboard.press('Enter');
}

test('at Nim the engine punishes a mistake, and hints win', async (t) => {
  const { page } = await open(t, { play: 'nim(1, 3)' });
  await worth(page, '∗2');
  await page.getByRole('button', { name: 'Take 3 from heap 2, of 3' }).click();
  await turn(page, 'The engine wins');
  await page.keyboard.press('u');
  await count(page, '.counter', 4);

  await page.keyboard.press('h');
  await page.getByText('Take 2 from heap 2, of 3. No other move wins.').waitFor();
  await page.keyboard.press('Enter');
  await count(page, '.counter', 1);
  await page.reload();
  await count(page, '.move', 1);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await turn(page, 'You win!');

  // When the engine starts, it finds the one move that leaves 0.
  await page.getByLabel('First move').selectOption('Right');
  await count(page, '.counter', 2);
  await setPosition(page, 'nim(2, 6, 9)');
  await count(page, '.counter', 12);
  await worth(page, '0');
  await press(page, 'Hint');
  await page.getByText('No move wins against best play.').waitFor();
});

test('Hackenbush edges fall, and Domineering places dominoes, in one sum', async (t) => {
  const { page } = await open(t, {
    play: 'hackenbush("0-1:B 1-2:R 2-2:G 0-3:R 0-3:R") + domineering(2, 3)',
    you: 'both',
  });
  await count(page, '.move', 5);
  await inspect(page, 'play');
  await press(page, 'Cut the blue edge from the ground to 1');
  await count(page, '.edge:not(.fallen)', 2);
  await formula(page.locator('#games figcaption').first(), '−2').waitFor();

  const twin = page.getByRole('button', { name: 'Cut the red edge from the ground to 3' });
  const other = await twin.last().locator('.hit').getAttribute('d');
  await twin.first().press('Enter');
  await count(page, '.edge:not(.fallen)', 1);
  assert.equal(await page.locator('#games .edge:not(.fallen)').getAttribute('d'), other);

  await page.getByRole('button', { name: 'Place upright from row 1, column 2' }).click();
  await count(page, '.domino.left', 1);
  await worth(page, '1');
  await twin.press('Enter');
  await press(page, 'Place upright from row 1, column 1');
  await turn(page, 'wins');
  assert.equal(await page.locator('#games .table h1').textContent(), 'Left wins');
});

test('a position that is too slow, too large or of other rules says so', async (t) => {
  const { page } = await open(t, { play: 'domineering(10, 10)', you: 'right', values: 'hidden' });
  await turn(page, 'The engine’s move');
  await press(page, 'Stop');
  await page.getByText('Stopped.').waitFor();
  await setPosition(page, 'nim(1000000)');
  await page.getByText('at most 12 heaps of 20 counters').waitFor();
  await setPosition(page, 'clobber("xo")');
  await page.getByText('or a sum of them').waitFor();
  await setPosition(page, '<i>nim</i>');
  assert.equal(await page.locator('#games .fault pre').textContent(), '<i>nim</i>');
  await page.getByLabel('First move').selectOption('Right');
  await press(page, 'Random Hackenbush');
  await page.locator('#games .joint').first().waitFor({ state: 'attached' });
});

test('a game shows its graph and thermograph, cools, and opens its options', async (t) => {
  const { page } = await open(t, { g: '{4 | 2 || 0 | -3}' });
  const measure = (name, text) => formula(page.locator(`#games dd[data-fact=${name}]`), text);
  await measure('Temperature', '9/4').waitFor();
  await measure('Mean', '3/4').waitFor();
  await until(() =>
    page.$$eval('#games .frame img', (all) => all.filter((e) => e.naturalWidth > 0).length === 2),
  );
  await page.getByLabel('Cool it').press('End');
  await formula(page.locator('#games .cooled'), '3/4').waitFor();
  await inspect(page, 'study');

  await page.getByRole('link', { name: '{4|2}', exact: true }).click();
  await measure('Temperature', '1').waitFor();
  await page.locator('#games .options').getByRole('link', { name: '2', exact: true }).click();
  await page.getByRole('link', { name: 'find it in the tree.' }).click();
  await page.locator('#tree .names [aria-current][aria-label="2"]').waitFor();
});
