// Times steps in the explorer's tree in headless Chromium, from the key to the next painted frame.
// usage: tests/explorer/install-tools && make -C build onag-explorer && node bench/explorer-steps.js
import { test } from 'node:test';
import { openExplorer } from '../tests/explorer/browser.js';

const STARTS = ['0', 'w', '1/3', 'pi', 'log(w)', '1/(w + 1)', 'sqrt(w + 1)'];
const STEPS = 30;
/** Longer than a glide, so that each step starts at rest. */
const REST_MS = 600;

/**
 * Runs in the page. A task posted from a frame's callback runs once that frame has been painted.
 * @param {string} key
 * @returns {Promise<number>}
 */
const timeStep = (key) =>
  new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document.querySelector('#tree .spoken'), { childList: true });
    dispatchEvent(new KeyboardEvent('keydown', { key }));
  });

test('milliseconds for a step to a new child', async (t) => {
  const { page } = await openExplorer(t, '#tree?x=-1');
  const rows = {};
  for (const x of STARTS) {
    await page.getByLabel('A number or a cut').fill(x);
    await page.keyboard.press('Enter');
    await page.locator('#tree .working').waitFor({ state: 'detached' });
    const times = [];
    for (let i = 0; i < STEPS; i++) {
      await page.waitForTimeout(REST_MS);
      times.push(await page.evaluate(timeStep, i % 3 === 0 ? 'ArrowRight' : 'ArrowLeft'));
    }
    times.sort((a, b) => a - b);
    rows[x] = { median: Math.round(times[STEPS / 2]), slowest: Math.round(times[STEPS - 1]) };
  }
  console.table(rows);
});
