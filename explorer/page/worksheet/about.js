/** @type {import('../views.js').About} */
export default {
  name: 'worksheet',
  title: 'Worksheet',
  summary: 'The whole language, typeset. It is kept for next time, and saves as a script.',
  examples: [
    {
      latex: '\\{0, 1, 2, \\ldots \\mid \\omega, \\tfrac{\\omega}{2}, \\ldots\\}',
      caption: 'a cut with infinite sides',
      state: { run: '{0, 1, 2, ... | w, w/2, w/4, ...}' },
    },
    {
      latex: '\\sqrt{\\omega + 1}',
      caption: 'a series, and its birthday',
      state: { run: 'sqrt(w + 1)\nbirthday(_)' },
    },
    {
      latex: '\\tfrac{1}{2} \\cdot \\tfrac{1}{2}',
      caption: 'the working, step by step',
      state: { run: 'explain((1/2)*(1/2))' },
    },
    {
      latex: '\\tfrac{1}{3} = \\{\\tfrac{1}{4}, \\ldots \\mid \\tfrac{1}{2}, \\ldots\\}',
      caption: 'a picture of a cut',
      state: { run: 'draw_cut(1/3)' },
    },
  ],
  keys: [
    ['Enter', 'run the cell, and go to the next'],
    ['Shift+Enter', 'a new line in the cell'],
    ['Alt+Enter', 'a new cell above'],
    ['↑ ↓', 'the cell above or below; or choose a completion'],
    ['Tab', 'take the completion'],
    ['Backspace', 'remove an empty cell'],
    ['Esc', 'close the completions, or stop'],
    ['Ctrl+S', 'save as a script'],
  ],
};
