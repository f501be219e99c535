import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formula, inspect, openExplorer } from '../browser.js';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function state(page, claim) {
  await page.getByLabel('Claim').fill(claim);
  await page.keyboard.press('Enter');
}

test('a claim gets its proof, its counterexample or a check', async (t) => {
  const { page } = await openExplorer(t, '#identities');
  await state(page, 'x*(y + z) == x*y + x*z');
  await heading(page, 'Proved').waitFor();
  await formula(page, "holds for all games, as an equality, by Conway's induction").waitFor();
  await page
    .locator('.working-out .katex-html', { hasText: 'Left, by induction' })
    .first()
    .waitFor();
  await inspect(page, 'identities-proof');

  await state(page, 'x*eps < 1');
  await heading(page, 'Counterexample').waitFor();
  await formula(page, 'fails: x = ω').waitFor();

  await state(page, 'birthday(x*y) <= birthday(x)*birthday(y) if x > 0 # Gonshor');
  await formula(page, 'holds: 465 cases').waitFor();
  assert.deepEqual(await page.locator('#identities h2').allTextContents(), [
    'Not decided',
    'No counterexample',
  ]);
  await inspect(page, 'identities-check');

  await state(page, '1/2 * 1/2 = 1/3');
  await heading(page, 'False').waitFor();

  await page.goBack();
  await page.goBack();
  await page.reload();
  await formula(page, 'fails: x = ω').waitFor();
  assert.equal(await page.getByLabel('Claim').inputValue(), 'x*eps < 1');
});

test('an error is marked in the field that has it', async (t) => {
  const { page } = await openExplorer(t, '#identities');
  const mark = (text) =>
    page.locator('#identities .fault mark').getByText(text, { exact: true }).waitFor();
  await state(page, 'ω + brithday(x) == x');
  await mark('brithday(x)');
  await state(page, '1 + 1');
  await page.getByText('a claim needs a comparison').waitFor();

  await page.getByLabel('Claim').fill('f(x) > x');
  await page.getByText('Definitions of your own').click();
  await page.getByLabel('Definitions').fill('a = 1\nf(x) := x + a');
  await page.getByLabel('Cases').fill('[1, 2/0]');
  await page.keyboard.press('Enter');
  await mark('/0');
  await page.getByRole('button', { name: 'Prove' }).click();
  await heading(page, 'Proved').waitFor();
});

test('a long check shows its progress, and stops', async (t) => {
  const { page } = await openExplorer(
    t,
    '#identities?claim=x*(y*z)==(x*y)*z&cases=numbers(10)&check=only',
  );
  await page.getByText(/^[\d,]+ of 8,577,357,823 cases$/).waitFor();
  await inspect(page, 'identities-progress');
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByText('Stopped.').waitFor();
});
