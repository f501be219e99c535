// What the engine is asked about one step of Conway's product.
import { EngineError, askEach } from '../engine.js';
import { ifKnown, isTrue, itemsOf, needed } from '../shell/values.js';

/** @import { Control, Value } from '../engine.js' */

/** @typedef {{options: Value[], isEndless: boolean}} Side with the first options, if it is endless */
/** @typedef {{value: Value, cut: Value, sides: Side[]}} Factor */

/**
 * x'y + xy' - x'y', for an option x' of x and y' of y.
 * @typedef {{value: Value, products: Value[]}} Option
 */

/**
 * @typedef {object} Family
 * @property {number} xSide 0 for Left's options of x, and 1 for Right's
 * @property {number} ySide
 * @property {Option[][]} options a row for each x', and in it a column for each y'
 */

/**
 * @typedef {object} Product
 * @property {Factor} x
 * @property {Factor} y
 * @property {Value} value
 * @property {Family[]} families Left's two, then Right's
 * @property {{cut: Value, value: Value} | EngineError} result that the options make, and its value
 * @property {string | undefined} picture of the options closing in
 * @property {string[]} notes
 */

const FAMILIES = [
  [0, 0],
  [1, 1],
  [0, 1],
  [1, 0],
];

/** An endless side may repeat itself, so more of it is taken than is shown. @param {number} count */
const factorScript = (count) => `
  first(all) := unique(all)[..min(${count}, len(unique(all)))]
  side(one, many) := if len(many) > len(one) then [first(many), true] else [many, false]
  x = conway(x); y = conway(y)
  both = [[side(value(left(z, 1)), value(left(z, ${4 * count}))),
    side(value(right(z, 1)), value(right(z, ${4 * count})))] for z in [x, y]]
  xs = both[1]; ys = both[2]
  [[a, x, xs], [b, y, ys]]`;

const FAMILY_SCRIPT = `
  family(i, j) := [[[p*b + a*q - p*q, p*b, a*q, p*q] for q in ys[j + 1][1]] for p in xs[i + 1][1]]
  families = [${FAMILIES.map(([i, j]) => `family(${i}, ${j})`).join()}]
  families`;

/** Finitely many options make the cut themselves. Otherwise the engine finds their general terms. */
const RESULT_SCRIPT = `
  lower = [option[1] for f in families[..2] for row in f for option in row]
  upper = [option[1] for f in families[3..] for row in f for option in row]
  result = if any(s[2] for s in xs + ys) then conway(x*y) else conway({lower | upper})
  [result, value(result)]`;

/**
 * @param {Value} answer
 * @returns {Factor}
 */
function factorOf(answer) {
  const [value, cut, sides] = itemsOf(answer);
  return {
    value,
    cut,
    sides: itemsOf(sides)
      .map(itemsOf)
      .map(([options, isEndless]) => ({ options: itemsOf(options), isEndless: isTrue(isEndless) })),
  };
}

/**
 * @param {{x: string, y: string}} given
 * @param {number} count how many options to take from an endless side
 * @param {Control} control
 * @returns {Promise<Product>}
 */
export async function multiply(given, count, control) {
  const answers = await askEach(
    {
      values: 'a = value(x); b = value(y); [a, b]',
      factors: factorScript(count),
      value: 'a*b',
      families: FAMILY_SCRIPT,
      result: RESULT_SCRIPT,
      picture: 'draw_cut(result)',
    },
    { given, ...control },
  );
  const values = needed(answers.values);
  itemsOf(values).forEach(({ kind, unicode }, i) => {
    if (kind !== 'number') {
      const message = `${'xy'[i]} must be a number, and ${unicode} is not one`;
      throw new EngineError({ kind: 'domain', message });
    }
  });
  const { factors, result } = answers;
  if (factors instanceof EngineError) {
    const message = `the options of a factor are not known: ${factors.message}`;
    throw new EngineError({ kind: factors.kind, message });
  }
  const [x, y] = itemsOf(factors).map(factorOf);
  return {
    x,
    y,
    value: needed(answers.value),
    families: itemsOf(needed(answers.families)).map((rows, i) => ({
      xSide: FAMILIES[i][0],
      ySide: FAMILIES[i][1],
      options: itemsOf(rows).map((row) =>
        itemsOf(row)
          .map(itemsOf)
          .map(([value, ...products]) => ({ value, products })),
      ),
    })),
    result:
      result instanceof EngineError
        ? result
        : { cut: itemsOf(result)[0], value: itemsOf(result)[1] },
    picture: ifKnown(answers.picture)?.svg,
    notes: values.notes,
  };
}
