// The boards of a position side by side, with a control for each move on offer.
import { html, svg } from '../shell/dom.js';

/** @import { Move, Offer, Ruleset, Table } from './match.js' */

/** @type {Record<string, number[] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** In rem. Boards that would be smaller take a new line. */
const PIECE = { least: 2.6, most: 6.5 };

/** @param {Element} control */
function middleOf(control) {
  const { x, y, width, height } = control.children[0].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Moves the focus to the nearest move in the direction of an arrow key. False for any other key.
 * @param {HTMLElement} within
 * @param {string} key
 */
export function steer(within, key) {
  const direction = DIRECTIONS[key];
  const controls = [...within.querySelectorAll('g')];
  if (direction === undefined || controls.length === 0) {
    return false;
  }
  const current = controls.find((control) => control === document.activeElement);
  const [x, y] = middleOf(current ?? controls[0]);
  const ahead = controls
    .map((control) => {
      const [dx, dy] = middleOf(control).map((part, i) => part - [x, y][i]);
      const along = dx * direction[0] + dy * direction[1];
      return { control, along, cost: along + 2 * Math.abs(dx * direction[1] - dy * direction[0]) };
    })
    .filter(({ along }) => along > 1)
    .sort((a, b) => a.cost - b.cost);
  (current ? ahead[0]?.control : controls[0])?.focus();
  return true;
}

/**
 * @param {(Table & {ruleset: Ruleset})[]} tables
 * @param {{onPlay: (move: Move) => void, onPoint: (move?: Move) => void}} listeners
 * @returns {HTMLElement[]} each has an empty caption
 */
export function drawBoards(tables, { onPlay, onPoint }) {
  /** @type {Offer} */
  function offer(move, name, hit, ...preview) {
    hit.classList.add('hit');
    return svg(
      'g',
      {
        class: 'move',
        role: 'button',
        tabindex: 0,
        'aria-label': name,
        'data-index': move.index,
        onclick: () => onPlay(move),
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          if (event.key === 'Enter' || event.key === ' ') {
            event.preventDefault();
            onPlay(move);
          }
        },
        onpointerenter: () => onPoint(move),
        onpointerleave: () => onPoint(),
        onfocus: () => onPoint(move),
        onblur: () => onPoint(),
      },
      hit,
      ...preview,
    );
  }

  const drawings = tables.map((table) => table.ruleset.draw(table, offer));
  const tallest = Math.max(...drawings.map(({ box }) => box[3]));
  return drawings.map(({ box, shapes }) => {
    const figure = html(
      'figure',
      {},
      svg('svg', { viewBox: box.join(' ') }, ...shapes),
      html('figcaption', { class: 'scrolls' }),
    );
    // Widths in proportion keep all the boards to one scale.
    figure.style.flex = `${box[2]} 1 ${box[2] * PIECE.least}rem`;
    figure.style.maxWidth = `calc(${box[2]} * min(${PIECE.most}rem, var(--height) / ${tallest}))`;
    return figure;
  });
}
