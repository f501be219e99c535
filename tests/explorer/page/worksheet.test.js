import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { formula, inspect, loaded, openExplorer, until } from '../browser.js';
import { BUILD, SLOW, crashWorkers, newFolder, startServer } from '../server.js';

const fields = (page) => page.getByLabel('Statement');
const sources = (page) =>
  fields(page).evaluateAll((all) => all.map(({ value }) => value).filter(Boolean));
const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
const kept = (page) => page.getByText('Kept', { exact: true }).waitFor();
const shows = (page, text) => formula(page.locator('.cell:not(.stale)'), text).waitFor();

async function enter(page, ...statements) {
  for (const statement of statements) {
    await fields(page)
      .last()
      .evaluate((field) => field.focus());
    await page.keyboard.insertText(statement);
    await page.keyboard.press('Enter');
  }
}

function stateWith(content) {
  const state = newFolder();
  const file = join(state, 'onag', 'worksheet.json');
  mkdirSync(join(state, 'onag'));
  writeFileSync(file, content);
  return { state, file };
}

test('results are typeset, pictures are inline, and errors are marked in place', async (t) => {
  const { page } = await openExplorer(t, '#worksheet');
  await enter(page, 'x = {0, 1, 2, ... | w}', 'sqrt(x + 2)', 'day(5)', '"𝔸" + brithday(x)');
  await page.locator('.editor mark').getByText('brithday(x)', { exact: true }).waitFor();
  await page.getByText('did you mean birthday?').waitFor();
  await page.getByText('read 0, 1, 2, ... as n for n >= 0').waitFor();
  assert.equal(await page.locator('.value .katex').count(), 2);
  await fields(page).last().pressSequentially('bir');
  await inspect(page, 'worksheet');

  await press(page, 'Clear');
  await enter(
    page,
    'draw({1|*})',
    'help day',
    'table([[x, signs(x)] for x in [w/2, 3/4]], ["x", "signs"])',
  );
  await page.locator('.value .mtable').waitFor();
  assert.ok(
    await page
      .locator('.cell img')
      .evaluate(async (image) => (await image.decode(), image.naturalWidth > 0)),
  );
  await page.locator('.value pre', { hasText: '> day(2)' }).waitFor();
  await inspect(page, 'worksheet-pictures');
});

test('what is typed stays text', async (t) => {
  const { page } = await openExplorer(t, '#worksheet');
  const markup = '<b id=x>&amp;</b>';
  await enter(
    page,
    `"${markup} \\\\href{/}{a}"`,
    `draw([[1, "${markup}"], 0])`,
    `1 ${markup}`,
    '"Жук"',
    'include("a")',
  );
  await page.locator('.fault[data-kind=io]').waitFor();
  assert.equal(await page.locator('.value pre').textContent(), 'Жук');
  assert.equal(await page.locator('#worksheet :is(b, a, script)').count(), 0);
  assert.match(
    await page.locator('.value .katex-html').textContent(),
    /^<b id=x>&amp;<\/b> .*href/,
  );
  assert.match(
    decodeURIComponent(await page.locator('.cell img').getAttribute('src')),
    /&#60;b id=x&#62;&#38;amp;/,
  );
});

test('the cells are one script, and it is all by keyboard', async (t) => {
  const { page } = await openExplorer(t, '#worksheet');
  const type = async (...keys) => {
    for (const key of keys) {
      await (/^[A-Z]/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
    }
  };
  await page.locator('textarea:focus').waitFor();
  await type('amount = 3', 'Enter', 'f(n) := n*amount', 'Enter', 'f(w)', 'Enter', '_ + 1', 'Enter');
  await shows(page, '3ω + 1');
  await type('amount = 7; 1/0', 'Enter', 'birthd');
  await page.getByRole('option', { name: /birthday\(x\)/ }).waitFor();
  await type('Tab', 'amo', 'ArrowDown', 'Enter', ' + 1/2)', 'Enter');
  await shows(page, '5');
  assert.equal((await sources(page)).at(-1), 'birthday(amount + 1/2)');

  await type(...Array(6).fill('ArrowUp'), '0');
  await page.locator('.cell.stale').waitFor();
  await type('Enter');
  await shows(page, '30ω + 1');
  await shows(page, '32');

  await type('Alt+Enter', 'amount = (', 'Shift+Enter', '2)', 'Enter');
  await shows(page, '2ω + 1');
  await page.locator('.cell').nth(1).getByLabel('Remove').click();
  await shows(page, '30ω + 1');
  await press(page, 'Undo removal');
  await shows(page, '2ω + 1');
});

test('a slow statement blocks neither Stop nor another tab', async (t) => {
  const { page, server } = await openExplorer(t, '#worksheet');
  await enter(page, 'a = w', SLOW);
  await page.getByText(/ of 8,577,357,823 cases/).waitFor();
  await inspect(page, 'worksheet-progress');
  const other = await page.context().newPage();
  await other.goto(`${server.url.origin}/#identities?claim=x*x>=x`);
  await formula(other, 'fails: x = 1/2').waitFor();
  await press(page, 'Stop');
  await page.locator('.fault', { hasText: 'interrupted' }).waitFor();
  await enter(page, 'a + 1');
  await shows(page, 'ω + 1');

  await crashWorkers(server)();
  await enter(page, 'a + 2');
  await shows(page, 'ω + 2');
});

test('it survives a reload and a restart, and loses no edit made meanwhile', async (t) => {
  const { page, server } = await openExplorer(t, '#worksheet');
  await enter(page, 'a = w', 'a/2');
  await shows(page, 'ω/2');
  await kept(page);
  await page.reload();
  await loaded(page);
  await shows(page, 'ω/2');

  await server.stop('SIGKILL');
  await enter(page, 'a/3');
  await page.getByText('The server has gone').waitFor();
  await inspect(page, 'gone');
  const closed = await startServer(t, {
    state: server.state,
    options: ['--no-browser', '--port', server.url.port],
  });
  await page.getByText('The server has started again').waitFor();
  const other = await page.context().newPage();
  await other.goto(`${closed.url}#worksheet`);
  await shows(page, 'ω/3');
  await kept(page);
  await loaded(other);
  await other.close();

  await closed.stop();
  await enter(page, 'a/4');
  await page.close();
  const again = await startServer(t, {
    state: server.state,
    options: ['--no-browser', '--port', server.url.port],
  });
  const last = await page.context().newPage();
  await last.goto(`${again.url}#worksheet`);
  await until(async () => (await sources(last)).length >= 4);
  assert.deepEqual(await sources(last), ['a = w', 'a/2', 'a/3', 'a/4']);
});

test('two servers keep the edits of both', async (t) => {
  const cells = ['1', '2', '3'].map((source) => ({ id: source, source }));
  const { state, file } = stateWith(JSON.stringify({ version: 1, revision: 1, cells }));
  const open = async () => {
    const { page } = await openExplorer(t, '#worksheet', { serving: { state } });
    await until(async () => (await sources(page)).length === 3);
    return page;
  };
  const [first, second] = [await open(), await open()];
  await second.route('**/api/{load,save}*', (route) => route.abort());
  await fields(first).nth(0).fill('10');
  await fields(first).nth(1).fill('20');
  await fields(first).nth(3).fill('40');
  await kept(first);
  await fields(second).nth(0).fill('11');
  await fields(second).nth(3).fill('41');
  await fields(second).nth(2).fill('');
  await fields(second).nth(1).fill('');
  await second.unrouteAll();
  await kept(second);
  const stored = JSON.parse(readFileSync(file, 'utf8')).cells.map(({ source }) => source);
  assert.deepEqual(stored, ['10', '11', '20', '40', '41']);
});

test('a worksheet of version 1 opens, and a later one is left alone', async (t) => {
  const sample = `{"version": 1, "revision": 7, "cells": [{"id": "a", "source": "x = w"},
    {"id": "b", "source": "x/2", "output": {"basis": "0.0", "names": [], "results": [
      {"kind": "number", "notes": [], "isRefuted": false, "unicode": "ω/2", "latex": "\\\\frac{\\\\omega}{2}"}]}}]}`;
  const { page } = await openExplorer(t, '#worksheet', { serving: stateWith(sample) });
  await formula(page.locator('.stale'), 'ω/2').waitFor();
  await press(page, 'Run all');
  await shows(page, 'ω/2');

  const later = stateWith('{"version": 2}');
  const { page: other } = await openExplorer(t, '#worksheet?run=1%2B1', { serving: later });
  await other.getByText('it is from a later release').waitFor();
  await shows(other, '2');
  assert.equal(readFileSync(later.file, 'utf8'), '{"version": 2}');
});

test('it opens a script as Windows saves it, and saves one that the command runs', async (t) => {
  const { page } = await openExplorer(t, '#worksheet');
  const script = '\ufeff# Halves\r\nh = [ω,\r\n\r\n  1]\r\n\r\n1/0\r\nh[1]/2 # (\r\n';
  await page.locator('input[type=file]').setInputFiles({
    name: 'a.onag',
    mimeType: 'text/plain',
    buffer: Buffer.from(script, 'utf16le'),
  });
  await shows(page, 'ω/2');
  assert.deepEqual(await sources(page), ['# Halves\nh = [ω,\n\n  1]', '1/0', 'h[1]/2 # (']);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.keyboard.press('Control+s'),
  ]);
  const printed = execFileSync(join(BUILD, 'onag'), ['-f', await download.path()], {
    encoding: 'utf8',
  });
  assert.equal(printed, 'w/2\n');
});
