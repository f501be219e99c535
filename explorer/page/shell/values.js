// Reading the engine's values as the data of a view. Integers and truths need the `exact` text.
import { EngineError } from '../engine.js';

/** @import { Value } from '../engine.js' */

/** @param {Value} list */
export const itemsOf = (list) => list.items ?? [];

/** @param {Value} integer a count, an index or a sign */
export const integerOf = (integer) => Number(integer.exact);

/** @param {Value} truth */
export const isTrue = (truth) => truth.exact === 'true';

/**
 * An answer that a view cannot do without.
 * @template T
 * @param {T | EngineError} answer
 * @returns {T}
 */
export function needed(answer) {
  if (answer instanceof EngineError) {
    throw answer;
  }
  return answer;
}

/**
 * An answer that a view can do without.
 * @template T
 * @param {T | EngineError} answer
 * @returns {T | undefined}
 */
export const ifKnown = (answer) => (answer instanceof EngineError ? undefined : answer);

/**
 * A number's LaTeX, fit to stand in a product.
 * @param {Value} number
 */
export const factorLatex = ({ latex, isSum }) => (isSum ? `\\left(${latex}\\right)` : `{${latex}}`);

/** In characters: a longer value is set smaller, or goes by a name. */
export const LONG_TEXT = 26;

/** @param {Value} value */
export const isLong = ({ unicode = '' }) => unicode.length > LONG_TEXT;
