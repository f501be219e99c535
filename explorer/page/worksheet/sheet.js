// The cells, kept in step with the stored worksheet. What is not stored yet is also a draft in the
// browser, which the next page to open takes up.
import { EngineError, isConnected, loadWorksheet, saveWorksheet } from '../engine.js';
import { isBlank } from './cells.js';
import { merge } from './merge.js';

/** @import { Cell } from './cells.js' */
/** @typedef {{version: number, common: Cell[], cells: Cell[]}} Draft */

const DRAFT = { version: 1, prefix: 'onag.draft.' };
const PAUSE_MS = 300;
/** At three bytes each, this many characters leave a request room for the sources. */
const OUTPUT_CHARACTERS = 2000000;

/** @param {Cell[]} cells */
const sourcesOf = (cells) => cells.map(({ id, source }) => ({ id, source }));

/**
 * The cells with as many of their outputs as fit. The others can be run again.
 * @param {Cell[]} cells
 */
function storable(cells) {
  let room = OUTPUT_CHARACTERS;
  return cells.map(({ id, source, output }) => {
    const size = JSON.stringify(output ?? null).length;
    const fits = size <= room;
    room -= fits ? size : 0;
    return { id, source, output: fits ? output : undefined };
  });
}

/**
 * @param {string} key
 * @returns {Draft | undefined}
 */
function readDraft(key) {
  try {
    const draft = JSON.parse(localStorage.getItem(key) ?? '');
    return draft.version === DRAFT.version ? draft : undefined;
  } catch {
    return undefined;
  }
}

export class Sheet {
  /** @type {Cell[]} */
  cells = [];
  /** @type {EngineError | undefined} why it cannot be stored */
  trouble;

  #revision = 0;
  /** @type {Cell[]} the cells of that revision */
  #common = [];
  #edits = { made: 0, stored: 0 };
  #draftKey = DRAFT.prefix + crypto.randomUUID();
  #queue = Promise.resolve();
  #timer = 0;
  #onChange;

  /** @param {() => void} onChange called when the cells, `isSaved` or `trouble` may have changed */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isSaved() {
    return this.#edits.stored === this.#edits.made;
  }

  /** Whether there are edits that the server should have had by now. */
  get isAtRisk() {
    return !this.isSaved && (this.trouble !== undefined || !isConnected());
  }

  /** Reads the stored worksheet, and any drafts. */
  async open() {
    await this.refresh();
    for (const key of Object.keys(localStorage)) {
      const draft =
        key.startsWith(DRAFT.prefix) && key !== this.#draftKey ? readDraft(key) : undefined;
      if (draft !== undefined) {
        this.cells = merge(draft.common, draft.cells, this.cells);
        localStorage.removeItem(key);
        this.touch();
      }
    }
  }

  /** Takes in what other tabs have stored, and stores our edits. */
  refresh() {
    return this.#enqueue(async () => {
      await this.#pull();
      await this.#push();
    });
  }

  /** To be called after any change to the cells. */
  touch() {
    this.#edits.made++;
    this.#keepDraft();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#enqueue(() => this.#push()), PAUSE_MS);
    this.#onChange();
  }

  /** @param {() => Promise<void>} exchange */
  #enqueue(exchange) {
    return (this.#queue = this.#queue.then(async () => {
      try {
        await exchange();
        this.trouble = undefined;
      } catch (error) {
        this.trouble =
          error instanceof EngineError
            ? error
            : new EngineError({ kind: 'io', message: `${error}` });
      }
      this.#onChange();
    }));
  }

  async #pull() {
    /** @type {{revision: number, cells: Cell[]}} */
    const { revision, cells } = await loadWorksheet();
    if (revision !== this.#revision) {
      // A file that has gone back, or gone, has not removed our cells on purpose.
      const isOlder = revision < this.#revision;
      this.cells = merge(isOlder ? [] : this.#common, this.cells, cells);
      this.#edits.made += Number(isOlder);
      this.#revision = revision;
      this.#common = cells;
    }
  }

  async #push() {
    while (!this.isSaved) {
      const { made } = this.#edits;
      const cells = storable(this.cells.filter((cell) => !isBlank(cell)));
      const saved = await saveWorksheet(this.#revision, cells);
      if (saved === null) {
        await this.#pull();
      } else {
        this.#revision = saved.revision;
        this.#common = cells;
        this.#edits.stored = made;
      }
      this.#keepDraft();
      this.#onChange();
    }
  }

  #keepDraft() {
    if (this.isSaved) {
      localStorage.removeItem(this.#draftKey);
      return;
    }
    const cells = sourcesOf(this.cells.filter((cell) => !isBlank(cell)));
    try {
      localStorage.setItem(
        this.#draftKey,
        JSON.stringify({ version: DRAFT.version, common: sourcesOf(this.#common), cells }),
      );
    } catch {
      // The browser has no room. The page still warns before it closes with edits at risk.
    }
  }
}
