// Brings the outputs of a worksheet up to date, and runs no more than that takes.
import { EngineError, Session, WorkerLost } from '../engine.js';
import { Legacy, assigns, errorOf, isBlank, looksBack } from './cells.js';

/** @import { Progress, Result } from '../engine.js' */
/** @import { Cell, Output } from './cells.js' */

/** @typedef {{cell: Cell, source: string}} Entry a cell, as it stood when it was to be run */
/** @typedef {Entry & {output: Output}} Success */

/**
 * @typedef {object} Watcher
 * @property {(cell: Cell | undefined) => void} onTurn this cell is now running, or none is
 * @property {(cell: Cell, progress: Progress) => void} onProgress
 * @property {(cell: Cell) => void} onOutput
 */

/** @type {Result} */
const INTERRUPTED = { error: { kind: 'limit', message: 'interrupted' } };

/**
 * Those of the earlier cells that a source needs the effects of.
 * @param {Success[]} earlier
 * @param {string} source
 */
function neededBy(earlier, source) {
  const last = looksBack(source)
    ? earlier.length
    : earlier.findLastIndex((each) => assigns(each.output) && looksBack(each.source));
  return new Set(earlier.filter(({ output }, i) => i < last || assigns(output)));
}

export class Runner {
  #session = new Session();
  /** @type {{basis: string, variables: string[]}[]} what the session has run */
  #steps = [];
  /** @type {Entry[]} */
  #plan = [];
  /** @type {Set<Cell>} to be run even if up to date */
  #demanded = new Set();
  /** @type {{cell: Cell, control: AbortController} | undefined} */
  #running;
  #isBusy = false;
  #watcher;

  /** @param {Watcher} watcher */
  constructor(watcher) {
    this.#watcher = watcher;
  }

  get isBusy() {
    return this.#isBusy;
  }

  /**
   * Runs the demanded cells, and any that are out of date. A cell that is running goes on, unless
   * it or one above it has changed.
   * @param {Cell[]} cells
   * @param {Cell[]} demanded
   */
  async run(cells, demanded) {
    const before = this.#plan;
    this.#plan = cells
      .filter((cell) => !isBlank(cell))
      .map((cell) => ({ cell, source: cell.source }));
    const reached = before.slice(
      0,
      1 + before.findIndex(({ cell }) => cell === this.#running?.cell),
    );
    if (
      reached.some(
        ({ cell, source }, i) => cell !== this.#plan[i]?.cell || source !== this.#plan[i].source,
      )
    ) {
      this.#running?.control.abort('outdated');
    }
    demanded.forEach((cell) => this.#demanded.add(cell));
    if (!this.#isBusy) {
      this.#isBusy = true;
      try {
        while (await this.#advance());
      } finally {
        this.#isBusy = false;
        this.#running = undefined;
        this.#watcher.onTurn(undefined);
      }
    }
  }

  stop() {
    this.#plan = [];
    this.#demanded.clear();
    this.#running?.control.abort();
  }

  /** Runs the first cell that is due, or first one that it needs. False if none is due. */
  async #advance() {
    const legacy = new Legacy();
    /** @type {Success[]} */
    const earlier = [];
    for (const { cell, source } of this.#plan) {
      const { output } = cell;
      const basis = legacy.basisOf(source);
      if (output?.basis !== basis || this.#demanded.has(cell)) {
        const needed = neededBy(earlier, source);
        let depth = 0;
        for (const each of earlier) {
          if (this.#steps[depth]?.basis === each.output.basis) {
            depth++;
          } else if (needed.has(each)) {
            await this.#take(each, each.output.basis, depth, { isReplay: true });
            return true;
          }
        }
        await this.#take({ cell, source }, basis, depth, { isReplay: false });
        return true;
      }
      legacy.add(output);
      if (errorOf(output) === undefined) {
        earlier.push({ cell, source, output });
      }
    }
    return false;
  }

  /**
   * @param {Entry} entry
   * @param {string} basis
   * @param {number} depth the steps that it follows
   * @param {{isReplay: boolean}} why a replay only restores variables, so a stop leaves its output
   */
  async #take({ cell, source }, basis, depth, { isReplay }) {
    const control = new AbortController();
    const { signal } = control;
    this.#running = { cell, control };
    this.#watcher.onTurn(cell);
    this.#steps.length = depth;
    const known = new Set(this.#steps.at(-1)?.variables);
    /** @type {Result[]} */
    const results = [];
    let variables;
    try {
      variables = await this.#session.run(source, depth, (result) => results.push(result), {
        signal,
        onProgress: (progress) => this.#watcher.onProgress(cell, progress),
      });
    } catch (error) {
      this.#steps = [];
      if (error instanceof EngineError) {
        results.push({ error: { kind: error.kind, message: error.message } });
      } else if (error instanceof WorkerLost || signal.aborted) {
        return;
      } else {
        throw error;
      }
    }
    if (variables !== undefined) {
      this.#steps.push({ basis, variables });
    } else if (signal.reason === 'outdated' || (signal.aborted && isReplay)) {
      return;
    } else if (results.at(-1)?.error === undefined) {
      results.push(INTERRUPTED);
    }
    this.#demanded.delete(cell);
    cell.output = { basis, results, names: variables?.filter((name) => !known.has(name)) ?? [] };
    this.#watcher.onOutput(cell);
  }
}
