/** @type {import('../views.js').About} */
export default {
  name: 'identities',
  title: 'Identities',
  summary: 'State a claim, and get its proof, a counterexample, or a check of many cases.',
  examples: [
    {
      latex: 'x(y + z) = xy + xz',
      caption: 'by Conway’s induction',
      state: { claim: 'x*(y + z) == x*y + x*z' },
    },
    {
      latex: 'x \\cdot \\varepsilon < 1',
      caption: 'true of the reals, but here?',
      state: { claim: 'x*eps < 1' },
    },
    {
      latex: 'b(xy) \\le b(x)\\,b(y)',
      caption: 'Gonshor’s conjecture',
      state: { claim: 'birthday(x*y) <= birthday(x)*birthday(y)', cases: 'numbers(7)' },
    },
    {
      latex: '\\operatorname{sq}(x) = x^2',
      caption: 'a definition of your own',
      state: {
        claim: 'sq(x) == x*x',
        definitions: 'sq(x) := {2*x*x.L - x.L^2, 2*x*x.R - x.R^2 | x*(x.L + x.R) - x.L*x.R}',
      },
    },
  ],
  keys: [
    ['Enter', 'in the claim, prove it; in the cases, check it'],
    ['Esc', 'stop'],
  ],
};
