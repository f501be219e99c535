// What the engine is asked during a match. The page knows a move only by its place in `moves`.
import { EngineError, ask } from '../engine.js';
import { integerOf, itemsOf } from '../shell/values.js';
import { domineering } from './domineering.js';
import { hackenbush } from './hackenbush.js';
import { nim } from './nim.js';
import { anyOf } from './positions.js';
import { opponent } from './display.js';

/** @import { Control, Value } from '../engine.js' */
/** @import { Player } from './display.js' */

/**
 * @typedef {object} Move
 * @property {number} index in the engine's list, from 0
 * @property {number} [piece] which was chosen, of several that make the same move
 */

/** @typedef {{start: string, first: Player, moves: Move[]}} Match */

/**
 * One summand of the position.
 * @typedef {object} Table
 * @property {{board: Value, mover?: Player, piece?: number}[]} past from the start to now, each with the move that made it
 * @property {{board: Value, index: number}[]} options the moves on offer here, with the boards that they leave
 */

/**
 * Makes the control for a move, from the shape to click and the shapes that show what it would do.
 * @typedef {(move: Move, name: string, hit: SVGElement, ...preview: SVGElement[]) => SVGElement} Offer
 */

/**
 * @typedef {object} Ruleset
 * @property {string} rules
 * @property {string} limit of what can be drawn
 * @property {(board: Value) => boolean} fits
 * @property {(table: Table, offer: Offer) => {box: number[], shapes: SVGElement[]}} draw `box` is
 *   a viewBox, in which a piece is about 1 across
 */

/** @type {Record<string, Ruleset | undefined>} */
const RULESETS = { nim, hackenbush, domineering };
const MOST_SUMMANDS = 8;

/** @type {(match: Match, made?: number) => Player} */
export const toMove = ({ first, moves }, made = moves.length) =>
  made % 2 === 0 ? first : opponent(first);

/**
 * Asks a question that may use `past`, `now` and the `options` of the player to move.
 * @type {(match: Match, question: string, control: Control) => Promise<Value[]>}
 */
async function askAbout(match, question, control) {
  const script = [
    'now = start; past = [now]',
    ...match.moves.map(
      ({ index }, i) =>
        `now = moves(now, "${toMove(match, i)}")[${index + 1}]; past = past + [now]`,
    ),
    `options = moves(now, "${toMove(match)}")`,
    question,
  ];
  return itemsOf(await ask(script.join('\n'), { given: { start: match.start }, ...control }));
}

/** @param {string} message */
function refuse(message) {
  return new EngineError({ kind: 'unsupported', message });
}

/**
 * The rules of each summand. This comes before any list of moves, which might be vast.
 * @type {(start: string, control: Control) => Promise<Ruleset[]>}
 */
async function rulesetsOf(start, control) {
  const question =
    '[[ruleset(p)] + (if ruleset(p) == "" then [] else [board(p)]) for p in summands(start)]';
  const summands = await ask(question, { given: { start }, ...control });
  if ((summands.count ?? 0) > MOST_SUMMANDS) {
    throw refuse(`a position to play has at most ${MOST_SUMMANDS} boards`);
  }
  return itemsOf(summands)
    .map(itemsOf)
    .map(([name, board]) => {
      const ruleset = RULESETS[name.ascii ?? ''];
      if (ruleset === undefined) {
        throw refuse(
          'a position to play is nim(…), hackenbush(…), domineering(…) or a sum of them',
        );
      }
      if (!ruleset.fits(board)) {
        throw refuse(`a board to play has at most ${ruleset.limit}`);
      }
      return ruleset;
    });
}

/**
 * The boards as they stand. It solves nothing, so it is quick.
 * @param {Match} match
 * @param {Control} control
 * @returns {Promise<{tables: (Table & {ruleset: Ruleset})[], moveCount: number, written: string}>}
 */
export async function look(match, control) {
  const rulesets = await rulesetsOf(match.start, control);
  const question =
    '[[[board(p) for p in summands(q)] for q in all] for all in [past, options]] + [text(as_move(now))]';
  const [pastBoards, nextBoards, written] = await askAbout(match, question, control);
  const [past, options] = [pastBoards, nextBoards].map((all) => itemsOf(all).map(itemsOf));
  return {
    tables: rulesets.map((ruleset, i) => ({
      ruleset,
      past: past.map((boards, made) => ({
        board: boards[i],
        mover: made > 0 ? toMove(match, made - 1) : undefined,
        piece: match.moves[made - 1]?.piece,
      })),
      options: options
        .map((boards, index) => ({ board: boards[i], index }))
        .filter(({ board }) => board.exact !== past.at(-1)?.[i].exact),
    })),
    moveCount: options.length,
    written: written.ascii ?? '',
  };
}

/**
 * @param {Match} match
 * @param {Control} control
 * @returns {Promise<{value: Value, outcome: Value, parts: Value[], afterMoves: Value[]}>}
 */
export async function weigh(match, control) {
  const question = '[value(now), outcome(now), value(summands(now)), value(options)]';
  const [value, outcome, parts, afterMoves] = await askAbout(match, question, control);
  return { value, outcome, parts: itemsOf(parts), afterMoves: itemsOf(afterMoves) };
}

/** @type {(match: Match, control: Control) => Promise<number[]>} */
export async function winningMoves(match, control) {
  const question = `best = winning_moves(now, "${toMove(match)}")
    [i - 1 for i in 1..len(options) if options[i] in best]`;
  return (await askAbout(match, question, control)).map(integerOf);
}

/**
 * A winning move, or else one that leaves the most moves, and so the most room for a mistake.
 * @type {(match: Match, control: Control) => Promise<Move>}
 */
export async function chooseMove(match, control) {
  const winning = await winningMoves(match, control);
  const question = `left_over = [len(moves(m)) for m in options]
    [i - 1 for i in 1..len(options) if left_over[i] == max(left_over)]`;
  const best =
    winning.length > 0 ? winning : (await askAbout(match, question, control)).map(integerOf);
  return { index: anyOf(best) };
}
