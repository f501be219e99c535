import { test } from 'node:test';
import { inspect, openExplorer } from '../browser.js';

test('the first screen fits a phone', async (t) => {
  const { page } = await openExplorer(t);
  await inspect(page, 'home');
});
