// One cell on the screen: its field, with any error marked in it, and its results below.
import { CODE_FIELD, button, fill, html, icon } from '../shell/dom.js';
import { fault, flowing, marked, notes, picture, progressBar } from '../shell/show.js';
import { errorOf, isBlank } from './cells.js';

/** @import { Result } from '../engine.js' */
/** @import { Cell, Output } from './cells.js' */

/**
 * @param {string} label
 * @param {string} path
 * @param {() => unknown} action
 */
const tool = (label, path, action) =>
  button(icon(path), action, { class: 'quiet', title: label, 'aria-label': label });

/**
 * @param {string} notation
 * @param {string | undefined} text
 */
const copier = (notation, text) =>
  text !== undefined &&
  button(notation, () => navigator.clipboard.writeText(text), {
    class: 'quiet',
    title: `Copy as ${notation}`,
    'aria-label': `Copy as ${notation}`,
  });

/**
 * @param {Result} result
 * @param {string} source
 */
const resultParts = (result, source) => [
  result.unicode !== undefined &&
    html(
      'div',
      { class: result.isRefuted ? 'value refuted' : 'value' },
      flowing(result),
      !result.isCut &&
        html(
          'span',
          { class: 'copy wide-only' },
          copier('text', result.unicode),
          copier('LaTeX', result.latex),
        ),
    ),
  result.isCut && notes(['The rest is too long to show. Save the script, and run it with onag.']),
  ...(result.pictures ?? []).map((each) => picture(each, `The picture that ${source} draws`)),
  notes(result.notes),
  result.error && fault(result.error),
];

export class Row {
  field = html('textarea', {
    ...CODE_FIELD,
    rows: 1,
    enterkeyhint: 'go',
    'aria-label': 'Statement',
  });
  /** It lies under the field with the same text, to give it its height and its mark. */
  #backdrop = html('pre', { class: 'code', 'aria-hidden': 'true' });
  #results = html('div', { class: 'results', 'aria-live': 'polite' });
  /** @type {ReturnType<typeof progressBar> | undefined} */
  progress;
  /** @type {{source?: string, output?: Output, isCurrent?: boolean}} */
  #shown = {};
  #stop;

  /**
   * @param {Cell} cell
   * @param {Record<'run' | 'insert' | 'remove' | 'stop', () => unknown>} actions
   */
  constructor(cell, { run, insert, remove, stop }) {
    this.cell = cell;
    this.#stop = stop;
    this.element = html(
      'li',
      { class: 'cell' },
      html('div', { class: 'editor' }, this.#backdrop, this.field),
      html(
        'div',
        { class: 'tools' },
        tool('Run', 'M6.5 4.5v11l9-5.5z', run),
        tool('New cell above', 'M10 4.5v11M4.5 10h11', insert),
        tool('Remove', 'M5.5 5.5l9 9M14.5 5.5l-9 9', remove),
      ),
      this.#results,
    );
  }

  /** @param {{isCurrent: boolean, isRunning: boolean}} state */
  update({ isCurrent, isRunning }) {
    const { source } = this.cell;
    const output = isBlank(this.cell) ? undefined : this.cell.output;
    const shown = this.#shown;
    if (this.field.value !== source) {
      this.field.value = source;
    }
    if (source !== shown.source || output !== shown.output || isCurrent !== shown.isCurrent) {
      const error = isCurrent ? errorOf(output) : undefined;
      const place = error?.kind === 'limit' ? undefined : error?.place;
      fill(this.#backdrop, ...(place ? marked(source, place) : [source]), '\n');
      this.field.ariaInvalid = String(place !== undefined);
      this.element.classList.toggle('stale', !isCurrent && !isBlank(this.cell));
    }
    if (output !== shown.output) {
      fill(this.#results, ...(output?.results ?? []).flatMap((each) => resultParts(each, source)));
    }
    if (isRunning && this.progress === undefined) {
      this.progress = progressBar(this.#stop);
      this.element.append(this.progress.element);
    } else if (!isRunning) {
      this.progress?.element.remove();
      this.progress = undefined;
    }
    this.#shown = { source, output, isCurrent };
  }
}
