/** @type {import('../views.js').About} */
export default {
  name: 'products',
  title: 'Products',
  summary: 'Conway’s four families of options, each of which opens into its own products.',
  examples: [
    {
      latex: '\\tfrac12 \\cdot \\tfrac34',
      caption: 'all four families',
      state: { x: '1/2', y: '3/4' },
    },
    {
      latex: '\\omega \\cdot \\tfrac1\\omega',
      caption: 'infinite times infinitesimal',
      state: { x: 'w', y: '1/w' },
    },
    { latex: '\\tfrac13 \\cdot 3', caption: 'closing in on 1', state: { x: '1/3', y: '3' } },
    {
      latex: '\\sqrt\\omega \\cdot \\sqrt\\omega',
      caption: 'why it is a root',
      state: { x: 'sqrt(w)', y: 'sqrt(w)' },
    },
  ],
  keys: [
    ['Tab, Enter', 'choose an option, or open one of its products'],
    ['U', 'back to the product that this was opened from'],
  ],
};
