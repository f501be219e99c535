// Domineering. A domino is the two squares in which one board differs from the next.
import { svg } from '../shell/dom.js';
import { itemsOf } from '../shell/values.js';

/** @import { Value } from '../engine.js' */

/** @typedef {{x: number, y: number, width: number, height: number}} Domino */

const MOST_SIDE = 10;

/** @param {Value} board */
const squaresOf = (board) =>
  itemsOf(board).flatMap((row, y) =>
    itemsOf(row).map((square, x) => ({ x, y, isFree: square.ascii === '' })),
  );

/** @type {(from: Value, to: Value) => Domino | undefined} */
function dominoBetween(from, to) {
  const before = squaresOf(from);
  const [a, b] = squaresOf(to).filter(({ isFree }, i) => isFree !== before[i].isFree);
  return a && { x: a.x, y: a.y, width: b.x - a.x + 1, height: b.y - a.y + 1 };
}

/** @type {(at: Domino, inset: number, kind: string) => SVGElement} */
const tile = ({ x, y, width, height }, inset, kind) =>
  svg('rect', {
    class: kind,
    x: x + inset,
    y: y + inset,
    width: width - 2 * inset,
    height: height - 2 * inset,
    rx: 1.6 * inset,
  });

/** @type {import('./match.js').Ruleset} */
export const domineering = {
  rules: 'Left places a domino upright, and Right across.',
  limit: `${MOST_SIDE} rows and ${MOST_SIDE} columns`,
  fits: (board) => [board, ...itemsOf(board)].every(({ count = 0 }) => count <= MOST_SIDE),

  draw({ past, options }, offer) {
    const now = past[past.length - 1].board;
    const squares = squaresOf(past[0].board)
      .filter(({ isFree }) => isFree)
      .map(({ x, y }) => tile({ x, y, width: 1, height: 1 }, 0.03, 'square'));
    const placed = past.slice(1).flatMap(({ board, mover }, i) => {
      const domino = dominoBetween(past[i].board, board);
      const latest = i === past.length - 2 ? 'latest' : '';
      return domino ? tile(domino, 0.12, `domino ${mover} ${latest}`) : [];
    });

    const free = options.flatMap(({ board, index }) => {
      const domino = dominoBetween(now, board);
      return domino ? { index, ...domino } : [];
    });
    const offers = free.map((domino) => {
      const { index, x, y, width, height } = domino;
      // Where two overlap, the later one takes the far half of the square that they share.
      const [dx, dy] = [width - 1, height - 1];
      const yielded = free.some((other) => other.x === x - dx && other.y === y - dy) ? 0.5 : 0;
      return offer(
        { index },
        `Place ${dy > 0 ? 'upright' : 'across'} from row ${y + 1}, column ${x + 1}`,
        svg('rect', {
          x: x + dx * yielded,
          y: y + dy * yielded,
          width: width - dx * yielded,
          height: height - dy * yielded,
        }),
        tile(domino, 0.12, 'taken'),
      );
    });
    const studs = free.map(({ x, y, width, height }) =>
      svg('circle', { class: 'stud', cx: x + width / 2, cy: y + height / 2, r: 0.06 }),
    );
    const [rows, columns] = [now.count || 1, itemsOf(now)[0]?.count || 1];
    return {
      box: [-0.1, -0.1, columns + 0.2, rows + 0.2],
      shapes: [...squares, ...placed, ...studs, ...offers],
    };
  },
};
