// Below the scene the tree goes on in miniature, halving each day. Closer in, its forks get names.
import { askEach } from '../engine.js';
import { ifKnown } from '../shell/values.js';
import { followed } from './survey.js';

/** @import { Value } from '../engine.js' */
/** @import { Point } from './camera.js' */

/** In pixels: the least step that is drawn. */
const FINEST = 1.2;
/** How much further down than across a step goes. */
const SLOPE = 1.7;

/** @typedef {Point & {question: string}} Fork */

/**
 * The lines of a twig, as far as they can be seen, and those of its forks that have room for a name.
 * @param {{number: Value, at: Point, side: number, step: number, room: number}} twig `step` is the
 *   width of its first line, and `room` that of a name
 * @param {{width: number, height: number}} surface
 * @returns {{lines: string, forks: Fork[]}}
 */
export function growTwig({ number, at, side, step, room }, { width, height }) {
  let lines = '';
  /** @type {Fork[]} */
  const forks = [];

  /** @type {(from: Point, side: number, step: number, signs: string) => void} */
  function grow(from, side, step, signs) {
    const to = { x: from.x + side * step, y: from.y + SLOPE * step };
    const isSeen =
      to.x + step > 0 && to.x - step < width && from.y < height && to.y + SLOPE * step > 0;
    if (step < FINEST || !isSeen) {
      return;
    }
    const path = signs + (side < 0 ? '-' : '+');
    lines += `M${from.x.toFixed(1)} ${from.y.toFixed(1)}L${to.x.toFixed(1)} ${to.y.toFixed(1)}`;
    if (2 * step >= room) {
      forks.push({ ...to, question: followed(number, path) });
    }
    grow(to, -1, step / 2, path);
    grow(to, 1, step / 2, path);
  }

  grow(at, side, step, '');
  return { lines, forks };
}

/**
 * Gives the numbers at forks as far as they are known, and asks for the rest.
 * @param {AbortSignal} signal
 * @param {() => void} onNews
 * @returns {(forks: Fork[]) => (Value | undefined)[]}
 */
export function forkNamer(signal, onNews) {
  /** @type {Map<string, Value | undefined>} */
  const known = new Map();
  let isAsking = false;

  /** @param {string[]} questions */
  async function learn(questions) {
    isAsking = true;
    const answers = await askEach(Object.fromEntries(questions.map((q) => [q, q])), { signal });
    for (const [question, answer] of Object.entries(answers)) {
      known.set(question, ifKnown(answer));
    }
    isAsking = false;
    onNews();
  }

  return (forks) => {
    const unknown = forks.map(({ question }) => question).filter((q) => !known.has(q));
    if (unknown.length > 0 && !isAsking) {
      void learn(unknown);
    }
    return forks.map(({ question }) => known.get(question));
  };
}
