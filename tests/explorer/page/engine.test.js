import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openExplorer } from '../browser.js';

// Runs in the page, with the engine module as its argument.
async function withEngine(t, action) {
  const { page } = await openExplorer(t);
  return page.evaluate(action, await page.evaluateHandle(() => import('/engine.js')));
}

test('an answer has its kind, texts, items and notes', async (t) => {
  const { list, move, drawing, refuted } = await withEngine(t, ({ askEach }) =>
    askEach(
      {
        list: '[x/2, [*2]]',
        move: 'moves(nim(1))[1]',
        drawing: 'draw(1/2)',
        refuted: 'prove(y < x)',
      },
      { given: { x: '{0, 1, 2, ... |}' } },
    ),
  );
  assert.deepEqual(list.items[0], {
    kind: 'number',
    ascii: 'w/2',
    unicode: 'ω/2',
    latex: '\\frac{\\omega}{2}',
    exact: 'w/2',
  });
  assert.equal(list.items[1].items[0].kind, 'game');
  assert.match(list.notes[0], /read 0, 1, 2/);
  assert.deepEqual(move.meaning, { kind: 'position', exact: 'nim(0)' });
  assert.match(drawing.svg, /<svg/);
  assert.deepEqual([list.isRefuted, refuted.isRefuted], [false, true]);
});

test('an error has its kind and place, and spoils no other question', async (t) => {
  const [bad, good, given, forgotten] = await withEngine(t, async ({ ask, askEach }) => {
    const { a, b } = await askEach({ a: '1 + 1/0', b: 'y = 3' });
    const errors = [ask('x', { given: { x: 'ω + nought' } }), ask('y')];
    return [
      { ...a },
      b,
      ...(await Promise.all(errors.map((p) => p.catch((error) => ({ ...error }))))),
    ];
  });
  assert.deepEqual([bad.kind, bad.place.column, good.ascii], ['domain', 6, '3']);
  assert.deepEqual(given, {
    kind: 'syntax',
    given: 'x',
    place: { line: 1, column: 5, endLine: 1, endColumn: 11 },
  });
  assert.equal(forgotten.kind, 'syntax');
});

test('more slow questions than a browser has connections hold up no other', async (t) => {
  const [quick, ends] = await withEngine(t, async ({ ask }) => {
    const stop = new AbortController();
    const slow = [];
    await Promise.all(
      Array.from(
        { length: 7 },
        () =>
          new Promise((onProgress) => {
            const asked = ask('check(x*(y*z) == (x*y)*z, numbers(10))', {
              signal: stop.signal,
              onProgress,
            });
            slow.push(asked.catch((error) => error.name));
          }),
      ),
    );
    const { ascii } = await ask('birthday(w/2)');
    stop.abort();
    return [ascii, await Promise.all(slow)];
  });
  assert.equal(quick, 'w*2');
  assert.deepEqual(ends, Array(7).fill('AbortError'));
});
