/** @type {import('../views.js').About} */
export default {
  name: 'tree',
  title: 'Tree',
  summary: 'Walk from 0 through day ω and beyond, or type a number and fly to it.',
  examples: [
    { latex: '\\{\\,\\mid\\,\\}', caption: 'start from nothing', state: { x: '0' } },
    { latex: '0,\\ \\pm 1,\\ \\pm\\tfrac12,\\ \\dots', caption: 'day by day', state: { day: '3' } },
    {
      latex: '\\{0, 1, 2, \\dots \\mid \\omega\\}',
      caption: 'infinite, and less than ω',
      state: { x: '{0, 1, 2, ... | w}' },
    },
    { latex: '\\log\\omega', caption: 'born on day ω³', state: { x: 'log(w)' } },
  ],
  keys: [
    ['← →', 'step to a child'],
    ['↑', 'back up the path'],
    ['↓', 'follow the last run to its next limit'],
    ['Shift+← Shift+→', 'ω steps one way'],
    [', .', 'ω steps by turns: − + − + … or + − + − …'],
    ['[ ]', 'the next number born on the same day'],
    ['Home', 'back to 0'],
    ['W A S D', 'pan'],
    ['+ −', 'zoom; closer in, the twigs have names'],
    ['C', 'centre on the number'],
    ['/', 'type a number'],
  ],
};
