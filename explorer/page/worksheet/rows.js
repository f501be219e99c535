// The list of cells on the screen, and the editing of it.
import { builtinNames } from '../engine.js';
import { html } from '../shell/dom.js';
import { currentCells, isBlank, newCell } from './cells.js';
import { Completion } from './completion.js';
import { Row } from './row.js';
import { Runner } from './runner.js';

/** @import { Name } from '../engine.js' */
/** @import { Cell } from './cells.js' */
/** @import { Sheet } from './sheet.js' */

export class Rows {
  element = html('ol', { class: 'cells' });
  /** @type {[index: number, cell: Cell][][]} what each removal took, the latest last */
  #removals = [];
  /** @type {Map<Cell, Row>} */
  #rows = new Map();
  /** @type {Cell | undefined} */
  #running;
  /** @type {Name[]} */
  #builtins = [];
  #completion = new Completion(() => [
    ...this.#sheet.cells.flatMap(({ output }) => output?.names ?? []).map((text) => ({ text })),
    ...this.#builtins,
  ]);
  #sheet;
  #runner;

  /**
   * @param {Sheet} sheet
   * @param {() => void} onChange called when another cell is running, or none
   */
  constructor(sheet, onChange) {
    this.#sheet = sheet;
    this.#runner = new Runner({
      onTurn: (cell) => {
        this.#running = cell;
        onChange();
      },
      onProgress: (cell, progress) => this.#rows.get(cell)?.progress?.onProgress(progress),
      onOutput: () => {
        sheet.touch();
        this.#keepInSight();
      },
    });
  }

  async learnNames() {
    this.#builtins = await builtinNames();
  }

  get isBusy() {
    return this.#runner.isBusy;
  }

  get canRestore() {
    return this.#removals.length > 0;
  }

  /** Makes the screen agree with the sheet, which always ends in a blank cell. */
  update() {
    const { cells } = this.#sheet;
    if (cells.length === 0 || !isBlank(cells[cells.length - 1])) {
      cells.push(newCell());
    }
    const kept = new Set(cells);
    for (const [cell, row] of this.#rows) {
      if (!kept.has(cell)) {
        row.element.remove();
        this.#rows.delete(cell);
      }
    }
    const current = currentCells(cells);
    let place = this.element.firstElementChild;
    for (const cell of cells) {
      const row = this.#rows.get(cell) ?? this.#newRow(cell);
      row.update({ isCurrent: current.has(cell), isRunning: cell === this.#running });
      row.field.placeholder = cell === cells.at(-1) ? 'A statement, or help' : '';
      if (row.element === place) {
        place = place.nextElementSibling;
      } else {
        this.element.insertBefore(row.element, place);
      }
    }
  }

  /** @param {Cell[]} [demanded] to run even if they are up to date */
  run(demanded = []) {
    void this.#runner.run(this.#sheet.cells, demanded);
  }

  stop() {
    this.#runner.stop();
  }

  /** Adds cells after the last that is written in, and runs them. @param {Cell[]} added */
  append(added) {
    const { cells } = this.#sheet;
    cells.splice(cells.findLastIndex((cell) => !isBlank(cell)) + 1, 0, ...added);
    this.#sheet.touch();
    this.focus(cells.length - 1);
    this.run();
  }

  /** @param {Cell[]} removed */
  remove(removed) {
    const { cells } = this.#sheet;
    const first = cells.indexOf(removed[0]);
    const written = [...cells.entries()].filter(
      ([, cell]) => removed.includes(cell) && !isBlank(cell),
    );
    this.#sheet.cells = cells.filter((cell) => !removed.includes(cell));
    if (written.length > 0) {
      this.#removals.push(written);
      this.run();
    }
    this.#sheet.touch();
    this.focus(Math.max(first - 1, 0));
  }

  /** Undoes the latest removal. */
  restore() {
    const restored = this.#removals.pop() ?? [];
    for (const [index, cell] of restored) {
      this.#sheet.cells.splice(index, 0, { ...cell, id: newCell().id });
    }
    this.#sheet.touch();
    this.focus(restored[0]?.[0]);
    this.run();
  }

  /** @param {number} index */
  focus(index) {
    const field = this.#rows.get(this.#sheet.cells[index])?.field;
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  /** A result must not push the field that is being typed in off the screen. */
  #keepInSight() {
    if (this.element.contains(document.activeElement)) {
      document.activeElement?.scrollIntoView({ block: 'nearest' });
    }
  }

  /** @param {Cell} cell */
  #insertAbove(cell) {
    const index = this.#sheet.cells.indexOf(cell);
    this.#sheet.cells.splice(index, 0, newCell());
    this.update();
    this.focus(index);
  }

  /** @param {Cell} cell */
  #enter(cell) {
    this.run([cell]);
    this.focus(this.#sheet.cells.indexOf(cell) + 1);
  }

  /** @param {Cell} cell */
  #newRow(cell) {
    const row = new Row(cell, {
      run: () => this.#enter(cell),
      insert: () => this.#insertAbove(cell),
      remove: () => this.remove([cell]),
      stop: () => this.stop(),
    });
    row.field.addEventListener('input', () => {
      cell.source = row.field.value;
      this.#sheet.touch();
      this.#completion.offer(row.field);
    });
    row.field.addEventListener('keydown', (event) => {
      if (!event.isComposing && (this.#completion.takes(event) || this.#takes(event, row))) {
        event.preventDefault();
      }
    });
    row.field.addEventListener('blur', () => this.#completion.close());
    row.field.addEventListener('click', () => this.#completion.close());
    this.#rows.set(cell, row);
    return row;
  }

  /**
   * Whether the key was for the list of cells.
   * @param {KeyboardEvent} event
   * @param {Row} row
   */
  #takes({ key, shiftKey, altKey }, { cell, field }) {
    const index = this.#sheet.cells.indexOf(cell);
    if (shiftKey) {
      return false;
    } else if (key === 'Enter' && altKey) {
      this.#insertAbove(cell);
    } else if (key === 'Enter') {
      this.#enter(cell);
    } else if (key === 'ArrowUp' && !field.value.slice(0, field.selectionStart).includes('\n')) {
      this.focus(index - 1);
    } else if (key === 'ArrowDown' && !field.value.includes('\n', field.selectionEnd)) {
      this.focus(index + 1);
    } else if (key === 'Backspace' && field.value === '') {
      this.remove([cell]);
    } else {
      return false;
    }
    return true;
  }
}
