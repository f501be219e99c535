// A match against the engine. The address holds the start and every move, so it is the whole state.
import { addressOf, go } from '../shell/address.js';
import { button, fill, html } from '../shell/dom.js';
import { onShortcut } from '../shell/shortcuts.js';
import { typeset } from '../shell/show.js';
import { work } from '../shell/work.js';
import { drawBoards, steer } from './boards.js';
import { chooseMove, look, toMove, weigh, winningMoves } from './match.js';
import { FIRST_POSITION } from './positions.js';
import { mountSetup } from './setup.js';
import { PLAYERS, largeValue, opponent, outcomeInWords } from './display.js';

/** @import { Value } from '../engine.js' */
/** @import { State } from '../shell/address.js' */
/** @import { Show } from '../views.js' */
/** @import { Match, Move } from './match.js' */
/** @import { Player } from './display.js' */

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 700;

/** @type {(state: State) => Match} */
const matchOf = ({ play = FIRST_POSITION, first, moves = '' }) => ({
  start: play,
  first: first === 'right' ? 'right' : 'left',
  moves: [...moves.matchAll(/(\d{1,6})(?:_(\d+))?/g)].map(([, index, piece]) => ({
    index: Number(index),
    piece: piece === undefined ? undefined : Number(piece),
  })),
});

/** @param {Move[]} moves */
const written = (moves) =>
  moves.map(({ index, piece }) => (piece === undefined ? index : `${index}_${piece}`)).join('.');

/** @type {(player: Player) => HTMLElement} */
const named = (player) => html('span', { class: player }, PLAYERS[player]);

/** @returns {{element: HTMLElement, show: Show}} */
export function mountPlay() {
  let [state, signal] = [/** @type {State} */ ({}), new AbortController().signal];
  let match = matchOf(state);
  /** @type {Value[]} */
  let afterMoves = [];

  const yourSide = () => (state.you === 'right' || state.you === 'both' ? state.you : 'left');
  /** @param {number} [made] */
  const isYours = (made) => yourSide() !== opponent(toMove(match, made));
  /** @type {(changed: State, replaces?: boolean) => void} */
  function change(changed, replaces = false) {
    const entries = Object.entries({ ...state, play: match.start, ...changed });
    go('games', Object.fromEntries(entries.filter(([key, text]) => text || key === 'play')), {
      replaces,
    });
  }
  const lastOfYours = () => match.moves.findLastIndex((_, made) => isYours(made));

  const turn = html('h1', { 'aria-live': 'polite' });
  const advice = html('p', { class: 'advice muted', role: 'status' });
  const boards = html('div', {
    class: 'boards',
    tabindex: -1,
    role: 'group',
    'aria-label': 'Boards',
  });
  const [news, weighing, worth] = [1, 2, 3].map(() => html('div', { class: 'news' }));
  const pointed = html('p', { class: 'pointed scrolls' });
  const rules = html('p', { class: 'rules muted' });
  const setup = mountSetup((changed) => change({ ...changed, moves: '' }));
  const hint = button('Hint', showHint);
  const undo = button('Undo', () =>
    change({ moves: written(match.moves.slice(0, lastOfYours())) }),
  );
  const again = button('Start again', () => change({ moves: '' }));
  /** @type {HTMLInputElement} */
  const showsValues = html('input', {
    type: 'checkbox',
    onchange: () => change({ values: showsValues.checked ? '' : 'hidden' }, true),
  });
  const element = html(
    'div',
    { class: 'play' },
    html(
      'div',
      { class: 'card table' },
      turn,
      advice,
      boards,
      news,
      html('div', { class: 'row' }, hint, undo, again),
      rules,
    ),
    html(
      'div',
      { class: 'card worth' },
      html('label', { class: 'row' }, showsValues, 'Show the value'),
      worth,
      weighing,
      pointed,
    ),
    setup.element,
  );

  async function showHint() {
    const winning = await work(news, { signal }, (control) => winningMoves(match, control));
    if (winning?.length === 0) {
      fill(advice, 'No move wins against best play.');
    } else if (winning !== undefined) {
      const control = [...boards.querySelectorAll('g')].find(
        ({ dataset }) => dataset.index === String(winning[0]),
      );
      control?.classList.add('hinted');
      control?.focus({ preventScroll: true });
      fill(
        advice,
        `${control?.ariaLabel}. `,
        winning.length === 1 ? 'No other move wins.' : 'That wins.',
      );
    }
  }

  /** @param {Move} [move] */
  function onPoint(move) {
    const value = move && afterMoves[move.index];
    fill(
      pointed,
      ...(value ? [html('span', { class: 'muted' }, 'That move leaves '), typeset(value)] : []),
    );
  }

  /** @param {string} position */
  async function showValue(position) {
    const found = await work(weighing, { signal, label: 'Finding the value' }, (control) =>
      weigh(match, control),
    );
    if (found === undefined) {
      fill(worth);
      return;
    }
    afterMoves = found.afterMoves;
    worth.ariaBusy = null;
    fill(
      worth,
      largeValue(found.value),
      html('p', {}, outcomeInWords(found.outcome)),
      html('a', { href: addressOf('games', { g: position }) }, 'Its graph and thermograph'),
    );
    if (found.parts.length > 1) {
      boards
        .querySelectorAll('figcaption')
        .forEach((caption, i) => fill(caption, typeset(found.parts[i])));
    }
  }

  async function reply() {
    const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MS));
    const [asked, { moves }] = [signal, match];
    const move = await work(news, { signal, label: 'Thinking' }, (control) =>
      chooseMove(match, control),
    );
    await pause;
    if (move !== undefined && !asked.aborted) {
      change({ moves: written([...moves, move]) }, true);
    }
  }

  /** @type {Record<string, HTMLButtonElement | undefined>} */
  const shortcuts = { h: hint, u: undo, n: again };
  onShortcut(element, (event) => {
    shortcuts[event.key.toLowerCase()]?.click();
    if (steer(boards, event.key)) {
      event.preventDefault();
    }
  });

  /** @param {boolean} isOver */
  function turnInWords(isOver) {
    const [mover, other] = [toMove(match), opponent(toMove(match))];
    if (yourSide() === 'both') {
      return isOver ? [named(other), ' wins'] : [named(mover), ' to move'];
    }
    if (isOver) {
      return [isYours() ? 'The engine wins' : 'You win!'];
    }
    return [isYours() ? 'Your move, as ' : 'The engine’s move, as ', named(mover)];
  }

  /** @type {(...address: Parameters<Show>) => Promise<void>} */
  async function show(nextState, nextSignal) {
    [state, signal, match, afterMoves] = [nextState, nextSignal, matchOf(nextState), []];
    setup.show({ play: match.start, you: yourSide(), first: match.first });
    showsValues.checked = state.values !== 'hidden';
    undo.disabled = lastOfYours() < 0;
    hint.disabled = true;
    if (boards.contains(document.activeElement)) {
      boards.focus({ preventScroll: true });
    }
    boards.querySelectorAll('g').forEach((control) => control.remove());
    [advice, pointed, weighing].forEach((part) => fill(part));
    worth.ariaBusy = 'true';

    const given = { start: match.start };
    const seen = await work(news, { signal, given }, (control) => look(match, control));
    if (seen === undefined) {
      [turn, boards, worth, rules].forEach((part) => fill(part));
      return;
    }
    const isOver = seen.moveCount === 0;
    const tables = seen.tables.map((table) => (isYours() ? table : { ...table, options: [] }));
    const onPlay = (/** @type {Move} */ move) => change({ moves: written([...match.moves, move]) });
    boards.dataset.player = toMove(match);
    fill(boards, ...drawBoards(tables, { onPlay, onPoint }));
    fill(turn, ...turnInWords(isOver));
    fill(advice, isOver && `${PLAYERS[toMove(match)]} has no move.`);
    fill(
      rules,
      [
        ...new Set(tables.map(({ ruleset }) => ruleset.rules)),
        'A player who cannot move loses.',
      ].join(' '),
    );
    hint.disabled = isOver || !isYours();
    worth.hidden = !showsValues.checked;
    await Promise.all([
      showsValues.checked && showValue(seen.written),
      !isOver && !isYours() && reply(),
    ]);
  }

  return { element, show };
}
