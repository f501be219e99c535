// Nim heaps, as columns of counters. A move is chosen by the lowest counter that it takes.
import { svg } from '../shell/dom.js';
import { integerOf, itemsOf } from '../shell/values.js';

const MOST = { heaps: 12, counters: 20 };
const PITCH = { across: 1.5, up: 0.62 };

/** @param {import('../engine.js').Value} board */
const heapsOf = (board) => itemsOf(board).map(integerOf);

/** @type {(heap: number, level: number, kind: string) => SVGElement} */
const counter = (heap, level, kind) =>
  svg('rect', {
    class: kind,
    x: heap * PITCH.across + 0.2,
    y: -(level + 1) * PITCH.up + 0.04,
    width: 1.1,
    height: PITCH.up - 0.08,
    rx: 0.27,
  });

/** @type {import('./match.js').Ruleset} */
export const nim = {
  rules: 'Take any number of counters from one heap.',
  limit: `${MOST.heaps} heaps of ${MOST.counters} counters`,
  fits: (board) =>
    (board.count ?? 0) <= MOST.heaps && heapsOf(board).every((size) => size <= MOST.counters),

  draw({ past, options }, offer) {
    const all = past.map(({ board }) => heapsOf(board));
    const [start, now, before = now] = [all[0], all[all.length - 1], all.at(-2)];
    const heaps = start.flatMap((size, heap) => [
      ...Array.from({ length: size }, (_, level) => {
        const gone = level < before[heap] ? `gone latest ${past.at(-1)?.mover}` : 'gone';
        return counter(heap, level, level < now[heap] ? 'counter' : gone);
      }),
      svg('text', { x: (heap + 0.5) * PITCH.across, y: 0.65 }, String(now[heap])),
    ]);
    const offers = options.map(({ board, index }) => {
      const sizes = heapsOf(board);
      const heap = sizes.findIndex((size, i) => size !== now[i]);
      const taken = now[heap] - sizes[heap];
      return offer(
        { index },
        `Take ${taken} from heap ${heap + 1}, of ${now[heap]}`,
        svg('rect', {
          x: heap * PITCH.across,
          y: -(sizes[heap] + 1) * PITCH.up,
          width: PITCH.across,
          height: PITCH.up,
        }),
        ...Array.from({ length: taken }, (_, i) => counter(heap, sizes[heap] + i, 'taken')),
      );
    });
    const height = Math.max(1, ...start) * PITCH.up + 0.2;
    return {
      box: [0, -height, Math.max(1, start.length) * PITCH.across, height + 0.9],
      shapes: [...heaps, ...offers],
    };
  },
};
