import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formula, inspect, openExplorer } from '../browser.js';

const family = (page, x, y) => page.getByRole('article', { name: `From x${x} and y${y}` });
const optionOf = (card) => card.locator('.option > strong .math').getAttribute('data-text');
const result = (page, text) => formula(page.locator('#products .result'), text).waitFor();

async function multiply(page, x, y) {
  await page.locator('#products input[aria-label=x]').fill(x);
  await page.locator('#products input[aria-label=y]').fill(y);
  await page.keyboard.press('Enter');
}

test('the four families open into their own products, down to 0', async (t) => {
  const { page } = await openExplorer(t, '#products?x=3/2&y=-3/4');
  await result(page, '{−5/4|−1} = −9/8');
  for (const [[x, y], option] of Object.entries({ LL: '−5/4', RR: '−5/4', LR: '−1', RL: '−1' })) {
    assert.equal(await optionOf(family(page, x, y)), option);
  }

  await family(page, 'R', 'L').getByRole('link', { name: 'Open 2 times −1' }).click();
  await result(page, '{|−1} = −2');
  await family(page, 'L', 'R').getByRole('link', { name: 'Open 2 times 0' }).press('Enter');
  await result(page, '{|} = 0');
  assert.equal(await page.locator('#products .family.empty').count(), 4);

  await page.reload();
  await result(page, '{|} = 0');
  await page.keyboard.press('u');
  await result(page, '{|−1} = −2');
  await page.getByRole('link', { name: '3/2 × -3/4' }).click();
  await result(page, '{−5/4|−1} = −9/8');

  await multiply(page, 'conway({0, 1|})', '1');
  await result(page, '{0, 1|} = 2');
  await formula(page, 'x = 2 = {0, 1|}').waitFor();
});

test('endless families are tables, and bad factors say why', async (t) => {
  const { page } = await openExplorer(t, '#products?x=w&y=1/w');
  const card = family(page, 'L', 'R');
  await card.getByRole('button', { name: 'from 2 and 1/4' }).click();
  assert.equal(await optionOf(card), 'ω/4 − 1/2 + 2/ω');
  assert.match(await page.locator('#products .result .math').getAttribute('data-text'), /} = 1$/);
  await page.getByRole('button', { name: 'More options' }).click();
  await card.getByRole('button', { name: 'from 3 and 1/8' }).waitFor();
  await page.getByText('The working in full').click();
  await page
    .locator('#products details .math[data-text*="simplest number between is 1"]')
    .waitFor();
  await inspect(page, 'products');

  await multiply(page, 'w - 1', 'w + 1');
  await formula(page.locator('#products h1'), 'ω² − 1').waitFor();
  assert.match(
    await page.locator('#products h1 annotation').first().textContent(),
    /^\\left\(\\omega - 1\\right\)/,
  );

  await multiply(page, '1', '^');
  await page.getByText('y must be a number').waitFor();
  await multiply(page, '1', '<b>2</b>');
  assert.equal(await page.locator('#products .fault pre').textContent(), '<b>2</b>');
});
