// Where the edges of a Hackenbush drawing go. A vertex stands as high as its distance from the ground.

/** @typedef {{from: string, to: string, colour: string}} Edge */
/** @typedef {{x: number, y: number}} Point */

export const GROUND = '0';
const SPACING = { across: 1.15, least: 0.7, feet: 0.8, parallel: 0.7 };
const PETAL = { length: 1.25, halfAngle: 0.5, fan: 4.6 };

/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((a, b) => a + b, 0) / numbers.length;

/**
 * Spreads the leaves of a spanning tree evenly, then centres a vertex that stands on several.
 * @param {Edge[]} edges
 */
function placeVertices(edges) {
  /** @param {string} name */
  const neighbours = (name) =>
    edges.flatMap(({ from, to }) => (from === name ? to : to === name ? from : []));

  /** @type {Map<string, Point & {branches: string[]}>} */
  const points = new Map([[GROUND, { x: 0, y: 0, branches: [] }]]);
  for (const [name, { y, branches }] of points) {
    for (const next of neighbours(name)) {
      if (!points.has(next)) {
        points.set(next, { x: 0, y: y - 1, branches: [] });
        branches.push(next);
      }
    }
  }
  /** @param {string} name */
  const at = (name) => points.get(name) ?? { x: 0, y: 0, branches: [] };
  /** @type {(name: string) => string[]} */
  const crown = (name) => [name, ...at(name).branches.flatMap(crown)];

  let leaves = 0;
  /** @type {(name: string) => number} */
  function spread(name) {
    const { branches } = at(name);
    at(name).x = branches.length > 0 ? mean(branches.map(spread)) : SPACING.across * leaves++;
    return at(name).x;
  }
  spread(GROUND);

  for (const [name, { x, y }] of points) {
    const supports = [...new Set(neighbours(name))].filter((other) => at(other).y > y);
    const shift = supports.length > 1 ? mean(supports.map((other) => at(other).x)) - x : 0;
    const moved = crown(name).map(at);
    const others = [...points.values()].filter((point) => !moved.includes(point));
    const collides = moved.some((a) =>
      others.some((b) => a.y === b.y && Math.abs(a.x + shift - b.x) < SPACING.least),
    );
    moved.forEach((point) => (point.x += collides ? 0 : shift));
  }
  return at;
}

/**
 * The four control points of a cubic curve for each edge, with y = 0 on the ground.
 * @param {Edge[]} edges
 * @returns {Point[][]}
 */
export function curvesOf(edges) {
  const at = placeVertices(edges);
  /** @param {Edge} edge */
  const endsOf = ({ from, to }) =>
    [from, to].sort((a, b) => at(b).y - at(a).y || at(a).x - at(b).x);

  return edges.map((edge) => {
    const [low, high] = endsOf(edge);
    const twins = edges.filter((other) => endsOf(other).join() === [low, high].join());
    const offset = twins.indexOf(edge) - (twins.length - 1) / 2;
    const b = at(high);
    if (low === high) {
      const root = low === GROUND ? { x: -SPACING.across, y: 0 } : b;
      const fan = Math.min(2.2 * PETAL.halfAngle, (low === GROUND ? 2 : PETAL.fan) / twins.length);
      const [first, second] = [-1, 1].map((side) => {
        const angle = offset * fan + side * PETAL.halfAngle;
        return {
          x: root.x + PETAL.length * Math.sin(angle),
          y: root.y - PETAL.length * Math.cos(angle),
        };
      });
      return [root, first, second, root];
    }
    const a = low === GROUND ? { x: b.x + offset * SPACING.feet, y: 0 } : at(low);
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    // An edge along a row arches over the vertices between its ends.
    const passesOver = edges.some(({ from, to }) =>
      [at(from), at(to)].some(({ x, y }) => y === a.y && y === b.y && x > a.x && x < b.x),
    );
    const bow = low === GROUND ? 0 : (offset * SPACING.parallel + (passesOver ? 0.5 : 0)) / length;
    const [first, second] = [1 / 4, 3 / 4].map((part) => ({
      x: a.x + part * (b.x - a.x) + bow * (b.y - a.y),
      y: a.y + part * (b.y - a.y) - bow * (b.x - a.x),
    }));
    return [a, first, second, b];
  });
}
