/** @type {import('../views.js').About} */
export default {
  name: 'games',
  title: 'Games',
  summary: 'Play against the engine with the value in view, or see a game’s graph and thermograph.',
  examples: [
    { latex: '{*3} + {*4} + {*5}', caption: 'win at Nim', state: { play: 'nim(3, 4, 5)' } },
    {
      latex: '\\text{Hackenbush}',
      caption: 'cut an edge, and see what falls',
      state: { play: 'hackenbush("0-1:B 1-2:R 1-3:B 3-4:R 3-5:R 0-6:R 6-7:B 7-8:B 7-9:R")' },
    },
    {
      latex: '\\text{Domineering}',
      caption: 'on a 4 by 4 board',
      state: { play: 'domineering(4, 4)' },
    },
    {
      latex: '\\{4 \\mid 2 \\parallel 0 \\mid {-3}\\}',
      caption: 'a hot game, and its thermograph',
      state: { g: '{4 | 2 || 0 | -3}' },
    },
  ],
  keys: [
    ['← ↑ → ↓', 'choose a move'],
    ['Enter', 'play it'],
    ['H', 'hint'],
    ['U', 'undo'],
    ['N', 'start again'],
  ],
};
