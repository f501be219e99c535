import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect, openExplorer } from '../browser.js';

test('every example on the first screen opens its view with no error', async (t) => {
  const { page } = await openExplorer(t);
  await inspect(page, 'home');
  assert.equal(await page.locator('#home .plain').count(), 0);
  const examples = await page.locator('#home .card').all();
  assert.ok(examples.length >= 8);
  for (const example of examples) {
    const [view] = (await example.getAttribute('href')).split('?');
    await example.click();
    await page
      .locator(`${view} :is(.value, article, svg:not(.icon), .math, img):visible`)
      .first()
      .waitFor();
    await page.locator(`${view} .working`).first().waitFor({ state: 'hidden' });
    assert.deepEqual(await page.locator('.fault:visible').allTextContents(), []);
    await page.goBack();
  }
});

test('the token leaves the address, which then works as a bookmark', async (t) => {
  const { page, server } = await openExplorer(t, '#identities?claim=x%2B0%3Dx');
  assert.equal(page.url(), `${server.url.origin}/#identities?claim=x%2B0%3Dx`);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole('heading', { name: 'Proved' }).waitFor();
  assert.equal(await other.title(), 'Identities · onag');
});

test('keys go between the views, and back to where each was left', async (t) => {
  const { page } = await openExplorer(t, '#identities?claim=x*x>=x');
  const titles = await page.locator('header nav a').allTextContents();
  await page.keyboard.press('?');
  await page.getByRole('dialog').getByText('in the claim, prove it').waitFor();
  await inspect(page, 'keys');
  await page.keyboard.press('Escape');
  await page.keyboard.press(`Alt+${titles.indexOf('Worksheet') + 1}`);
  await page.locator('#worksheet textarea:focus').waitFor();
  await page.keyboard.press(`Alt+${titles.indexOf('Identities') + 1}`);
  await page.getByRole('heading', { name: 'Counterexample' }).waitFor();
});

test('the theme follows the system until the other is chosen', async (t) => {
  const { page } = await openExplorer(t, '', { colorScheme: 'dark' });
  const isDark = () =>
    page.evaluate(
      () => parseInt(getComputedStyle(document.body).backgroundColor.slice('rgb('.length)) < 128,
    );
  assert.equal(await isDark(), true);
  await page.getByLabel('Switch between light and dark').click();
  await page.reload();
  await page.locator('#home').waitFor();
  assert.equal(await isDark(), false);
});
