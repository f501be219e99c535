// Times steps in the explorer's tree in headless Chromium, from the key to two painted frames: the
// answer, with the new number and its facts, and then the whole new picture.
// usage: tests/explorer/run bench/explorer-steps.js
import { test } from 'node:test';
import { openExplorer } from '../tests/explorer/browser.js';

const STARTS = ['0', 'w', '1/3', 'pi', 'log(w)', '1/(w + 1)', 'sqrt(w + 1)'];
const WALKS = {
  'to a child': ['ArrowRight', 'ArrowLeft', 'ArrowLeft'],
  'to a limit': ['Shift+ArrowRight', 'Shift+ArrowLeft'],
};
const STEPS = 9;
/** Longer than a glide, so that each step starts at rest. */
const REST_MS = 700;

/**
 * Runs in the page. A task posted from a frame's callback runs once that frame has been painted.
 * Watching every frame puts that task ahead of the page's own.
 * @param {string} keys
 * @returns {Promise<number[]>}
 */
function timeStep(keys) {
  const start = performance.now();
  /** @type {(selector: string) => Promise<number>} */
  const painted = (selector) =>
    new Promise((resolve) => {
      const part = document.querySelector(selector);
      const before = part.firstChild;
      const onFrame = () =>
        part.firstChild === before
          ? requestAnimationFrame(onFrame)
          : setTimeout(() => resolve(performance.now() - start));
      requestAnimationFrame(onFrame);
    });
  const times = Promise.all([painted('#tree .spoken'), painted('#tree .facts:has(table)')]);
  const [key, shift] = keys.split('+').reverse();
  dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey: shift !== undefined }));
  return times;
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `${sorted[sorted.length >> 1]} (${sorted.at(-1)})`;
}

test('milliseconds for a step: the median, and the slowest', async (t) => {
  const { page } = await openExplorer(t, '#tree?x=-1');
  for (const [walk, keys] of Object.entries(WALKS)) {
    for (const x of STARTS) {
      await page.getByLabel('A number or a cut').fill(x);
      await page.keyboard.press('Enter');
      await page.locator('#tree .chart:focus:not([aria-busy])').waitFor();
      const steps = [];
      for (let i = 0; i < STEPS; i++) {
        await page.waitForTimeout(REST_MS);
        steps.push(await page.evaluate(timeStep, keys[i % keys.length]));
      }
      const [answer, picture] = [0, 1].map((i) => summary(steps.map((times) => times[i])));
      console.log(`${walk} from ${x.padEnd(12)} answer ${answer.padEnd(12)} picture ${picture}`);
    }
  }
});
