// What a worksheet is made of, and when a cell's output is out of date.
//
// The cells are one script: an output is what the cell gives after the cells above it, in whatever
// order they were written. A cell that fails changes no variable.

/** @import { Result } from '../engine.js' */

/**
 * @typedef {object} Output
 * @property {string} basis a digest of the source, and of what it depended on
 * @property {Result[]} results
 * @property {string[]} names the variables that it brought in
 */

/** @typedef {{id: string, source: string, output?: Output}} Cell */

/** @returns {Cell} */
export const newCell = (source = '') => ({ id: crypto.randomUUID(), source });

/** @param {Cell} cell */
export const isBlank = ({ source }) => source.trim() === '';

/** @param {Output | undefined} output */
export const errorOf = (output) => output?.results.at(-1)?.error;

/** @param {Output} output */
export const assigns = ({ results }) => results.some(({ kind }) => kind === undefined);

/**
 * Whether it may use `_`, the last result, which any cell above can set.
 * @param {string} source
 */
export const looksBack = (source) => /(?<!\p{L})_|_(?!\p{L})/u.test(source);

/**
 * Two 32-bit multiplicative hashes. The browser's own digests are asynchronous.
 * @param {string[]} parts
 */
function digest(...parts) {
  const text = parts.join('\0');
  let [low, high] = [1, 1];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ (low >>> 15) ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (high >>> 13) ^ text.charCodeAt(i), 0x9e3779b1);
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

/** What the cells so far leave for the next one. */
export class Legacy {
  #variables = '';
  #everything = '';

  /** @param {string} source */
  basisOf(source) {
    return digest(looksBack(source) ? this.#everything : this.#variables, source);
  }

  /** @param {Output | undefined} output */
  add(output) {
    if (output !== undefined && errorOf(output) === undefined) {
      this.#everything = digest(this.#everything, output.basis);
      this.#variables = assigns(output) ? digest(this.#variables, output.basis) : this.#variables;
    }
  }
}

/**
 * The cells whose outputs are up to date.
 * @param {Cell[]} cells
 */
export function currentCells(cells) {
  const legacy = new Legacy();
  /** @type {Set<Cell>} */
  const current = new Set();
  for (const cell of cells.filter((each) => !isBlank(each))) {
    if (cell.output?.basis === legacy.basisOf(cell.source)) {
      current.add(cell);
    }
    legacy.add(cell.output);
  }
  return current;
}
