// Where the numbers of a scene stand, in pixels before any zoom. Each day is a row in ascending
// order. Two branches stand as close as their outlines allow (Reingold and Tilford).

/** @import { Scene } from './survey.js' */

/** In rem. */
export const ROW = 3.5;
const LEAP = 4.1;
const MARGIN = 0.25;
const TWIG_REACH = 1.45;
const LINE_REACH = 0.5;
/** Sideways, from a number to the next below it. */
const STRIDE = { least: 1.9, onPath: 3.6 };

/**
 * @typedef {object} Place
 * @property {number} x
 * @property {number} y
 * @property {number} from the left end of the room that it and its descendants take
 * @property {number} to
 * @property {number[]} bare the sides, -1 and 1, on which no descendant is shown
 */

/** @typedef {Map<number, [from: number, to: number]>} Outline the room taken in each row */

/**
 * @param {Scene} scene
 * @param {Set<number>} path kept compact, so that it stays in sight
 * @param {number[]} widths of the names
 * @param {number} rem
 * @returns {{places: Place[], rowYs: number[]}}
 */
export function layOut({ spots, rows }, path, widths, rem) {
  let y = 0;
  const rowYs = rows.map(({ isNext }, i) => (y += i === 0 ? 0 : rem * (isNext ? ROW : LEAP)));
  /** @type {Place[]} with x measured from the number above, until the end */
  const places = [];

  /** @type {(parent: number, side: number) => number} */
  const below = (parent, side) =>
    spots.findIndex(({ above }, i) => above === parent && Math.sign(i - parent) === side);

  /** With the line that leads down to it. @type {(i: number) => Outline} */
  function branch(i) {
    if (i < 0) {
      return new Map();
    }
    const outline = arrange(i);
    for (let row = spots[spots[i].above].row + 1; row < spots[i].row; row++) {
      outline.set(row, [-LINE_REACH * rem, LINE_REACH * rem]);
    }
    return outline;
  }

  /** @type {(i: number) => Outline} */
  function arrange(i) {
    const next = [below(i, -1), below(i, 1)];
    const branches = next.map(branch);
    const clashes = [...branches[0]].map(([row, [, to]]) => to - (branches[1].get(row)?.[0] ?? to));
    const apart = Math.max(2 * STRIDE.least * rem, ...clashes);
    const short = Math.min(apart / 2, STRIDE.onPath * rem);
    const left = path.has(next[0]) ? short : path.has(next[1]) ? apart - short : apart / 2;

    const half = Math.max(TWIG_REACH * rem, widths[i] / 2 + MARGIN * rem);
    // Its own row keeps room for the start of the two lines below it.
    /** @type {Outline} */
    const outline = new Map([
      [spots[i].row, [-Math.max(half, left / 2), Math.max(half, (apart - left) / 2)]],
    ]);
    [-left, apart - left].forEach((x, side) => {
      for (const [row, [from, to]] of branches[side]) {
        outline.set(row, [outline.get(row)?.[0] ?? x + from, x + to]);
        places[next[side]].x = x;
      }
    });
    const ends = [...outline.values()].flat();
    const bare = [-1, 1].filter((_, side) => next[side] < 0);
    const [from, to] = [Math.min(...ends), Math.max(...ends)];
    places[i] = { x: 0, y: rowYs[spots[i].row], from, to, bare };
    return outline;
  }

  /** @type {(i: number) => number} */
  const xOf = (i) => (i < 0 ? 0 : places[i].x + xOf(spots[i].above));

  arrange(below(-1, 1));
  return {
    places: places.map(({ y, from, to, bare }, i) => {
      const x = xOf(i);
      return { x, y, from: x + from, to: x + to, bare };
    }),
    rowYs,
  };
}
