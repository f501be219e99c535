// One family of options: its formula, its table, and the three products in the chosen option.
import { button, fill, html } from '../shell/dom.js';
import { math, typeset } from '../shell/show.js';
import { factorLatex, isLong } from '../shell/values.js';

/** @import { Value } from '../engine.js' */
/** @import { Family, Product } from './product.js' */

/** @typedef {(x: Value, y: Value) => string} AddressOfProduct */

const SIDES = ['L', 'R'];
const PLAYERS = ['Left', 'Right'];

/** @type {(factor: Value, name: string) => Value} */
const brief = (factor, name) =>
  isLong(factor) ? { ...factor, latex: name, isSum: false } : factor;

/** @type {(x: Value, y: Value) => HTMLElement} */
export const times = (x, y) =>
  math(`${factorLatex(x)} \\cdot ${factorLatex(y)}`, `(${x.unicode})·(${y.unicode})`);

/**
 * @param {Product} product
 * @param {Family} family
 * @param {AddressOfProduct} addressOf
 */
export function familyCard({ x, y }, { xSide, ySide, options }, addressOf) {
  const [xName, yName] = [`x^${SIDES[xSide]}`, `y^${SIDES[ySide]}`];
  const [xs, ys] = [x.sides[xSide], y.sides[ySide]];
  const isLeft = xSide === ySide;
  const working = html('div', { class: 'option scrolls' });

  /** @type {(row: number, column: number) => void} */
  function choose(row, column) {
    const { value, products } = options[row][column];
    const [p, q] = [xs.options[row], ys.options[column]];
    const pairs = [
      [p, brief(y.value, 'y')],
      [brief(x.value, 'x'), q],
      [p, q],
    ];
    fill(
      working,
      ...pairs.flatMap(([a, b], i) => [
        html(
          'a',
          { href: addressOf(a, b), 'aria-label': `Open ${a.unicode} times ${b.unicode}` },
          times(a, b),
          html('small', { class: 'muted' }, math('=\\,'), typeset(products[i])),
        ),
        math(['+', '-', '='][i]),
      ]),
      html('strong', {}, typeset(value)),
    );
    cells.forEach((line, i) =>
      line.forEach((cell, j) => (cell.ariaPressed = String(i === row && j === column))),
    );
  }

  const cells = options.map((line, i) =>
    line.map(({ value }, j) =>
      button(typeset(value), () => choose(i, j), {
        'aria-label': `${value.unicode}, from ${xs.options[i].unicode} and ${ys.options[j].unicode}`,
      }),
    ),
  );

  /** @type {(name: string, option: Value, i: number, scope: string) => HTMLElement} */
  const heading = (name, option, i, scope) =>
    html('th', { scope }, math(`${i === 0 ? `${name} = ` : ''}${option.latex}`, option.unicode));
  const table = () =>
    html(
      'table',
      {},
      html(
        'tr',
        {},
        html('td'),
        ...ys.options.map((option, j) => heading(yName, option, j, 'col')),
        ys.isEndless && html('th', { scope: 'col' }, '⋯'),
      ),
      ...cells.map((line, i) =>
        html(
          'tr',
          {},
          heading(xName, xs.options[i], i, 'row'),
          ...line.map((cell) => html('td', {}, cell)),
        ),
      ),
      xs.isEndless && html('tr', {}, html('th', { scope: 'row' }, '⋮')),
    );

  const lacking = xs.options.length === 0 ? ['x', xSide] : ys.options.length === 0 && ['y', ySide];
  const count = cells.flat().length;
  if (count > 0) {
    const last = Math.min(xs.options.length, 2) - 1;
    choose(last, Math.min(ys.options.length, 2) - 1);
  }
  return html(
    'article',
    {
      class: `card family ${lacking ? 'empty' : ''}`,
      'data-player': isLeft ? 'left' : 'right',
      'aria-label': `From x${SIDES[xSide]} and y${SIDES[ySide]}`,
    },
    html(
      'header',
      {},
      html('h3', {}, math(`${xName} y + x ${yName} - ${xName} ${yName}`)),
      html(
        'small',
        { class: 'muted' },
        math(`{(x - ${xName})(y - ${yName}) ${isLeft ? '>' : '<'} 0}`),
      ),
    ),
    lacking
      ? html(
          'p',
          { class: 'muted' },
          'None, as ',
          math(String(lacking[0])),
          ` has no ${PLAYERS[Number(lacking[1])]} option.`,
        )
      : count > 1 && html('div', { class: 'scrolls' }, table()),
    count > 0 && working,
  );
}
