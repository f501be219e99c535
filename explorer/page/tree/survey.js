// What the engine is asked about a number and the part of the tree around it.
import { EngineError, askEach } from '../engine.js';
import { LONG_TEXT, ifKnown, integerOf, isTrue, itemsOf, needed } from '../shell/values.js';

/** @import { Answer, Control, Value } from '../engine.js' */

/**
 * @typedef {object} Spot a number in the picture
 * @property {Value} number
 * @property {number} row the index of its day
 * @property {number} above the index of its nearest ancestor among the spots; -1 for 0
 * @property {boolean} isChild of that ancestor
 * @property {Value} [run] the signs from that ancestor, if they are several and all alike
 */

/**
 * @typedef {object} Scene
 * @property {Spot[]} spots ascending
 * @property {{day: Value, isNext: boolean, isLimit: boolean}[]} rows `isNext` if no day is left out before it
 * @property {number} chosen an index of `spots`
 */

/** @typedef {{options: Value[], isEndless: boolean}} Side */
/** @typedef {{isNegative: boolean, size: Value, exponent: Value}} Term */
/** @typedef {keyof typeof STEPS} Step */

/**
 * @typedef {object} Survey
 * @property {Answer} number
 * @property {Value} birthday
 * @property {Value | EngineError} signs
 * @property {Value | EngineError} cut
 * @property {Side[] | undefined} sides of the cut
 * @property {Term[] | EngineError} terms of the normal form, with one more than MOST_TERMS if it goes on
 * @property {Record<Step, Value | undefined>} steps where each leads, if anywhere
 * @property {Scene} scene
 */

/**
 * @typedef {object} Unplaced
 * @property {Answer} unplaced
 * @property {EngineError} reason
 * @property {boolean} isGame
 * @property {Value} [ancestor] an early one, which needs only comparisons
 */

export const MOST_TERMS = 4;

/** The number that each step leads to. One that leads nowhere is an error of its own. */
const STEPS = {
  minus: 'x : -1',
  plus: 'x : 1',
  minuses: 'x : -w',
  pluses: 'x : w',
  minuses2: 'x : -w^2',
  pluses2: 'x : w^2',
  minuses3: 'x : -w^3',
  pluses3: 'x : w^3',
  minusPlus: 'x : from_signs("(-+)^w")',
  plusMinus: 'x : from_signs("(+-)^w")',
  parent: 'parent(x)',
  back: 'ancestor(x, max([d for d in days if d < born]))',
  lower: '[(a : -1) : since(a) for a in left(x)][1]',
  higher: '[(a : 1) : -since(a) for a in right(x)][1]',
  onward: `x : w^(leading_exponent(reverse([1] + parts)[1]) + 1)*(if x == 0 then 1 else
    [sign(r) for d in days + late for r in runs(x, 1, d) if ord(d + abs(r)) == born][1])`,
};

/** The days of the ancestors to show: around each term of the birthday, and the first turns after. */
const PATH = `
  parts = terms(born)
  ends(d, rs) := if len(rs) == 0 then [] else [ord(d + abs(rs[1]))] + ends(ord(d + abs(rs[1])), rs[2..])
  starts = unique([0, min(born, w)] + [sum(parts[..i]) - j*w^leading_exponent(parts[i])
    for i in 1..len(parts) for j in 0..1 if i <= 3 or i >= len(parts) - 1])
  turns = [value(d) for s in starts if is_limit(s) or s == 0 for d in ends(s, runs(x, 4, s))]
  before(d, most) := [d - j for j in 0..min(most, real_part(d))]
  days = unique([d for d in [s + j for s in starts for j in 0..2] + before(born, 6) +
    [d for t in turns for d in before(t, 2)] if d <= born])
  shown = shown + [ancestor(x, d) for d in days]
  shown = shown + [y for d in before(born, 3)[2..] for y in children(ancestor(x, d))]
  0`;

const LANDMARKS = '[3, -w, eps, 1/3, pi, w - 1, w + 1, w/2, sqrt(w), log(w)]';

/** Numbers that are better known by these names than by their normal forms. */
const NICKNAMES = {
  eps: '\\varepsilon',
  '-eps': '-\\varepsilon',
  'sqrt(w)': '\\sqrt{\\omega}',
  'log(w)': '\\log\\omega',
  'exp(w)': '\\exp\\omega',
};

/** With their common ancestors the numbers make a tree, in which each hangs from the younger of the
 * nearest older ones on its two sides. */
const SCENE = `
  shown = unique(sort(shown))
  shown = unique(sort(shown + [common_ancestor(shown[i], shown[i + 1]) for i in 1..len(shown) - 1]))
  births = [birthday(y) for y in shown]
  rows = unique(sort(births))
  row = [len([d for d in rows if d < b]) for b in births]
  older(r, j, step) := if j < 1 or j > len(row) then [] else if row[j] < r then [j] else older(r, j + step, step)
  above(i) := reverse(sort(older(row[i], i, -1) + older(row[i], i, 1), row[x]))
  run(i, j) := [signs(r) for r in runs(shown[i], 1, births[j]) if ord(births[j] + abs(r)) == births[i]]
  edge(i, j) := if births[i] == births[j] + 1 then [j - 1, true] else [j - 1, false] + run(i, j)
  spots = [[shown[i], row[i]] + (if row[i] == 0 then [-1, false] else edge(i, above(i)[1]))
    for i in 1..len(shown)]
  [spots, [[rows[i], i == 1 or rows[i] == rows[i - 1] + 1, is_limit(rows[i])] for i in 1..len(rows)],
    len([y for y in shown if y < x])]`;

/**
 * @param {Value} answer
 * @param {(number: Value) => Value} renamed
 * @returns {Scene}
 */
function sceneOf(answer, renamed) {
  const [spots, rows, chosen] = itemsOf(answer);
  return {
    spots: itemsOf(spots)
      .map(itemsOf)
      .map(([number, row, above, isChild, run]) => ({
        number: renamed(number),
        row: integerOf(row),
        above: integerOf(above),
        isChild: isTrue(isChild),
        run,
      })),
    rows: itemsOf(rows)
      .map(itemsOf)
      .map(([day, isNext, isLimit]) => ({ day, isNext: isTrue(isNext), isLimit: isTrue(isLimit) })),
    chosen: integerOf(chosen),
  };
}

/**
 * @param {Value} answer
 * @returns {Term[]}
 */
const termsOf = (answer) =>
  itemsOf(answer)
    .map(itemsOf)
    .map(([isNegative, size, exponent]) => ({
      isNegative: isTrue(isNegative),
      size,
      exponent,
    }));

/**
 * @param {Value} answer
 * @returns {Side[]}
 */
const sidesOf = (answer) =>
  itemsOf(answer)
    .map(itemsOf)
    .map(([options, isEndless]) => ({ options: itemsOf(options), isEndless: isTrue(isEndless) }));

/**
 * Gives a number the shortest LaTeX that there is for it: a nickname, or its distance from x.
 * @param {Value} nicknamed the values of NICKNAMES
 * @param {Value | undefined} distances
 * @returns {(number: Value) => Value}
 */
function renamer(nicknamed, distances) {
  const names = new Map(
    Object.values(NICKNAMES).map((latex, i) => [itemsOf(nicknamed)[i].exact, latex]),
  );
  for (const [number, sign, distance] of distances ? itemsOf(distances).map(itemsOf) : []) {
    const latex = [`x ${distance.latex}`, 'x', `x + ${distance.latex}`][integerOf(sign) + 1];
    if (latex.length < (number.latex?.length ?? 0)) {
      names.set(number.exact, latex);
    }
  }
  return (number) => ({ ...number, latex: names.get(number.exact) ?? number.latex });
}

/**
 * @param {string} typed
 * @param {boolean} isRoomy whether the window has room for many descendants
 * @param {Control} control
 * @returns {Promise<Survey | Unplaced>}
 */
export async function survey(typed, isRoomy, control) {
  const names = /** @type {Step[]} */ (Object.keys(STEPS));
  const stepQuestions = /** @type {typeof STEPS} */ (
    Object.fromEntries(
      names.map((name) => [name, `y = ${STEPS[name]}; reached = reached + [y]; y`]),
    )
  );
  const answers = await askEach(
    {
      number: 'found = value(typed); found',
      outcome: 'outcome(found)',
      ancestor: 'ancestor(found, 12)',
      // Games have birthdays too, but no runs.
      birthday: 'runs(found, 1); b = birthday(found); born = value(b); x = found; b',
      landmarks: `reached = []; shown = [x] + numbers(${isRoomy ? 3 : 2}) + ${LANDMARKS}; 0`,
      path: PATH,
      family: `shown = shown + [x : y for y in numbers(if ${isRoomy} and born < 8 then 3 else 2)]; 0`,
      // A day in the last run of a limit. Only in a finite normal form is it cheap to reach.
      late: 'late = []; terms(x); late = [fundamental(born, 256)]; 0',
      since: 'since(a) := value(ord(born - (birthday(a) + 1))); 0',
      ...stepQuestions,
      limits: `shown = shown + [x : y for y in [-w, w${isRoomy ? ', -2/3, -eps, eps, 2/3' : ''}]]; 0`,
      scene: SCENE,
      nicknamed: `[${Object.keys(NICKNAMES).join()}]`,
      distances: `is_long(y) := len(text(y)) > ${LONG_TEXT}
        if is_long(x) then [[y, sign(y - x), y - x] for y in shown + reached if is_long(y)] else []`,
      signs: 'signs(x)',
      cut: 'cut(x)',
      sides: `first(all) := unique(all)[..min(3, len(unique(all)))]
        [[first(left(x, 8)), len(left(x, 2)) > 1], [first(right(x, 8)), len(right(x, 2)) > 1]]`,
      terms: `[[r < 0, abs(r), a] for t in terms(series(x, ${MOST_TERMS + 1}))
        for a in [leading_exponent(t)] for r in [t/w^a]]`,
    },
    { given: { typed }, texts: ['unicode', 'latex', 'exact', 'itemsOnly'], ...control },
  );
  const { birthday, scene, signs, cut, sides, terms } = answers;
  const number = needed(answers.number);
  const reason = [birthday, scene].find((answer) => answer instanceof EngineError);
  if (reason !== undefined) {
    return {
      unplaced: number,
      reason,
      isGame: ifKnown(answers.outcome) !== undefined,
      ancestor: ifKnown(answers.ancestor),
    };
  }
  const renamed = renamer(needed(answers.nicknamed), ifKnown(answers.distances));
  /** @param {Value | undefined} end */
  const stepTo = (end) => end && renamed(end);
  return {
    number,
    birthday: needed(birthday),
    signs,
    cut,
    sides: sides instanceof EngineError ? undefined : sidesOf(sides),
    terms: terms instanceof EngineError ? terms : termsOf(terms),
    steps: /** @type {Survey['steps']} */ (
      Object.fromEntries(names.map((name) => [name, stepTo(ifKnown(answers[name]))]))
    ),
    scene: sceneOf(needed(scene), renamed),
  };
}

/**
 * The question for the number that some signs lead to from another.
 * @param {Value} number
 * @param {string} signs as the user typed them, or as a twig has them
 */
export const followed = (number, signs) =>
  `(${number.exact}) : from_signs(${JSON.stringify(signs)})`;
