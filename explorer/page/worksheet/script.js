// A worksheet as a script for the command, and a script as cells.
import { EngineError, linesOf } from '../engine.js';
import { currentCells, errorOf, isBlank, newCell } from './cells.js';

/** @import { Cell } from './cells.js' */

const MOST_BYTES = 1 << 20;
const MOST_CELLS = 2000;

/**
 * The command ends at an error, so a cell that failed becomes a comment. One that failed only for
 * want of files stays, as the command has them.
 * @param {Cell[]} cells
 */
export function scriptOf(cells) {
  const current = currentCells(cells);
  const texts = cells
    .filter((cell) => !isBlank(cell))
    .map((cell) => {
      const error = current.has(cell) ? errorOf(cell.output) : undefined;
      return error === undefined || error.kind === 'io'
        ? cell.source
        : `${cell.source}\nerror (${error.kind}): ${error.message}`.replace(/^/gm, '# ');
    });
  return texts.map((text) => `${text}\n`).join('');
}

/**
 * A cell for each line, with the comments that stand directly above it.
 * @param {File} file
 */
export async function cellsOf(file) {
  /** @param {string} limit */
  const past = (limit) =>
    new EngineError({ kind: 'limit', message: `${file.name} is past the limit of ${limit}` });
  if (file.size > MOST_BYTES) {
    throw past('1 MiB in a script');
  }
  /** @type {string[]} */
  const sources = [];
  let followsComment = false;
  for (const line of await linesOf(new Uint8Array(await file.arrayBuffer()))) {
    if (line.trim() !== '') {
      sources.push(followsComment ? `${sources.pop()}\n${line}` : line);
    }
    followsComment = line.trimStart().startsWith('#');
  }
  if (sources.length > MOST_CELLS) {
    throw past(`${MOST_CELLS} statements in a script`);
  }
  return sources.map((source) => newCell(source));
}
