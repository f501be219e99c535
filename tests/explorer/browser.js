// Opens the explorer in headless Chromium. A test file shares one browser, and each test has a
// server and a profile of its own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { PATIENCE_MS, startServer } from './server.js';

export { until } from './server.js';

export const DESK = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 720 };

const finder = fileURLToPath(new URL('find-chromium', import.meta.url));
const browser = await chromium.launch({
  executablePath: execFileSync(finder, { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu', '--disable-quic'],
});
after(() => browser.close());

/** Waits until the page has all its views, and so needs no more files from its server. */
export async function loaded(page) {
  await page.locator('main > section:not([hidden])').waitFor();
  const links = await page.locator('body > header nav a').count();
  await page.locator('main > section').nth(links).waitFor({ state: 'attached' });
}

/**
 * A page at an address such as '#tree?x=w'. The test fails if any of its tabs throws, or breaks
 * the content policy, as it would by asking another site. `serving` goes to startServer, and the other
 * settings to Playwright's newContext.
 */
export async function openExplorer(t, address = '', { serving, ...settings } = {}) {
  const context = await browser.newContext({ viewport: DESK, ...settings });
  context.setDefaultTimeout(PATIENCE_MS);
  const complaints = [];
  context.on('weberror', (event) => complaints.push(event.error().stack));
  context.on('console', (message) => {
    if (/Content Security Policy|Trusted/.test(message.text())) {
      complaints.push(message.text());
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  const server = await startServer(t, serving);
  const page = await context.newPage();
  await page.goto(server.url + address);
  await loaded(page);
  return { page, server };
}

/** A formula that `math` or `typeset` has set, by its plain text. */
export const formula = (within, text) => within.locator(`.math[data-text=${JSON.stringify(text)}]`);

/**
 * Checks that the view fits a phone's width. With ONAG_SCREENSHOTS=DIR, it also saves the view at
 * both widths, light and dark, as DIR/NAME-desk-light.png and so on.
 */
export async function inspect(page, name) {
  const folder = process.env.ONAG_SCREENSHOTS;
  const original = page.viewportSize();
  const settle = () =>
    page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    });
  for (const [width, size] of Object.entries({ desk: DESK, phone: PHONE })) {
    await page.setViewportSize(size);
    await settle();
    const excess = await page.$$eval('html, main', (all) =>
      all.map((e) => e.scrollWidth - e.clientWidth),
    );
    for (const colorScheme of folder ? ['dark', 'light'] : []) {
      await page.emulateMedia({ colorScheme });
      await settle();
      await page.screenshot({
        path: join(folder, `${name}-${width}-${colorScheme}.png`),
        animations: 'disabled',
      });
    }
    assert.deepEqual(excess, [0, 0], `${name} is wider than a ${width}`);
  }
  await page.setViewportSize(original);
}
