// Hackenbush. The drawing keeps the shape that it had at the start, and loses edges.
import { svg } from '../shell/dom.js';
import { itemsOf } from '../shell/values.js';
import { GROUND, curvesOf } from './bush.js';

/** @import { Value } from '../engine.js' */
/** @import { Edge } from './bush.js' */

const MOST_EDGES = 60;

/** @type {(board: Value) => Edge[]} */
const edgesOf = (board) =>
  itemsOf(itemsOf(board)[1])
    .map((edge) => itemsOf(edge).map(({ ascii = '' }) => ascii))
    .map(([from, to, colour]) => ({ from, to, colour }));

/** @type {(a: Edge, b: Edge) => boolean} */
const areAlike = (a, b) => a.from === b.from && a.to === b.to && a.colour === b.colour;

/**
 * Those of the standing edges that a board still has. Of several alike, `cut` is the one to go.
 * @type {(standing: Edge[], board: Value, cut?: Edge) => Edge[]}
 */
function survivors(standing, board, cut) {
  const unmatched = standing.toSorted((a, b) => Number(a === cut) - Number(b === cut));
  return edgesOf(board).flatMap((edge) => {
    const i = unmatched.findIndex((other) => areAlike(edge, other));
    return i < 0 ? [] : unmatched.splice(i, 1);
  });
}

/** @type {import('./match.js').Ruleset} */
export const hackenbush = {
  rules:
    'Left cuts a blue edge, Right a red one, and either a green one. What no longer reaches the ground falls.',
  limit: `${MOST_EDGES} edges`,
  fits: (board) => (itemsOf(board)[1]?.count ?? Infinity) <= MOST_EDGES,

  draw({ past, options }, offer) {
    const edges = edgesOf(past[0].board);
    const curves = curvesOf(edges);
    let [before, standing] = [edges, edges];
    for (const { board, piece = -1 } of past.slice(1)) {
      [before, standing] = [standing, survivors(standing, board, edges[piece])];
    }

    /** @type {(edge: Edge, kind?: string) => SVGElement} */
    function line(edge, kind) {
      const [start, ...rest] = curves[edges.indexOf(edge)].map(({ x, y }) => `${x} ${y}`);
      return svg('path', { class: kind, d: `M${start}C${rest.join(' ')}` });
    }

    // Of the edges that a move takes, the one that was cut touches what stays.
    const offers = options.flatMap(({ board, index }) => {
      const staying = survivors(standing, board);
      const ends = new Set([GROUND, ...staying.flatMap(({ from, to }) => [from, to])]);
      const cut = standing.find(
        (e) => !staying.includes(e) && (ends.has(e.from) || ends.has(e.to)),
      );
      return standing
        .filter((edge) => cut && areAlike(edge, cut))
        .map((edge) => {
          const kept = survivors(standing, board, edge);
          const falling = standing.filter((other) => other !== edge && !kept.includes(other));
          return offer(
            { index, piece: edges.indexOf(edge) },
            `Cut the ${edge.colour} edge from ${edge.from === GROUND ? 'the ground' : edge.from} to ${edge.to}`,
            line(edge),
            line(edge, 'halo'),
            ...falling.map((other) => line(other, 'veil')),
          );
        });
    });

    const joints = standing
      .flatMap((edge) => [0, 3].map((end) => curves[edges.indexOf(edge)][end]))
      .map(({ x, y }) => svg('circle', { class: 'joint', cx: x, cy: y, r: 0.085 }));
    const points = [...curves.flat(), { x: 0, y: -1 }];
    const xs = points.map(({ x }) => x);
    const [left, right] = [Math.min(...xs) - 0.6, Math.max(...xs) + 0.6];
    const top = Math.min(...points.map(({ y }) => y)) - 0.3;
    return {
      box: [left, top, right - left, 0.35 - top],
      shapes: [
        svg('rect', {
          class: 'ground',
          x: left,
          y: 0,
          width: right - left,
          height: 0.22,
          rx: 0.11,
        }),
        ...edges
          .filter((edge) => !standing.includes(edge))
          .map((edge) =>
            line(edge, before.includes(edge) ? `gone latest ${past.at(-1)?.mover}` : 'gone'),
          ),
        ...before
          .filter((edge) => !standing.includes(edge))
          .map((edge) => line(edge, `edge fallen ${edge.colour}`)),
        ...standing.flatMap((edge) => [
          line(edge, `edge ${edge.colour}`),
          line(edge, `core ${edge.colour}`),
        ]),
        ...joints,
        ...offers,
      ],
    };
  },
};
