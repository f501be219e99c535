// The list of names that appears under the word being typed.
import { fill, html } from '../shell/dom.js';

/** @import { Name } from '../engine.js' */

const MOST_CHOICES = 8;

/** Built-in names ignore case and underscores. @param {string} name */
const folded = (name) => name.toLowerCase().replaceAll('_', '');

export class Completion {
  #list = html('ul', {
    id: 'completions',
    class: 'card',
    role: 'listbox',
    'aria-label': 'Completions',
  });
  /** @type {HTMLTextAreaElement | undefined} */
  #field;
  #word = '';
  /** @type {Name[]} */
  #choices = [];
  /** Negative until an arrow picks one, so that Enter still runs the cell. */
  #picked = -1;
  #names;

  /** @param {() => Name[]} names */
  constructor(names) {
    this.#names = names;
  }

  /** @param {HTMLTextAreaElement} field that has just been typed in */
  offer(field) {
    this.close();
    const line = field.value.slice(0, field.selectionStart).split('\n').at(-1) ?? '';
    const [word] = line.slice(-64).match(/\p{L}[\p{L}\p{N}_]+$/u) ?? [];
    if (
      word === undefined ||
      line.includes('#') ||
      /[\p{L}\p{N}(]/u.test(field.value.charAt(field.selectionStart))
    ) {
      return;
    }
    this.#choices = this.#names()
      .filter(({ text }) => text !== word && folded(text).startsWith(folded(word)))
      .slice(0, MOST_CHOICES);
    if (this.#choices.length > 0) {
      this.#field = field;
      this.#word = word;
      field.after(this.#list);
      field.setAttribute('aria-controls', this.#list.id);
      this.#draw();
      this.#list.scrollIntoView({ block: 'nearest' });
    }
  }

  close() {
    this.#field?.removeAttribute('aria-controls');
    this.#field?.removeAttribute('aria-activedescendant');
    this.#field = undefined;
    this.#picked = -1;
    this.#list.remove();
  }

  /**
   * Whether the key was for the list.
   * @param {KeyboardEvent} event
   */
  takes({ key, shiftKey }) {
    const count = this.#choices.length;
    if (this.#field === undefined || key === 'Shift') {
      return false;
    } else if (key === 'ArrowDown' || key === 'ArrowUp') {
      this.#picked =
        (key === 'ArrowDown' ? this.#picked + 1 : Math.max(this.#picked, 0) + count - 1) % count;
      this.#draw();
      return true;
    } else if ((key === 'Tab' && !shiftKey) || (key === 'Enter' && this.#picked >= 0)) {
      this.#accept(this.#choices[Math.max(this.#picked, 0)]);
      return true;
    }
    this.close();
    return key === 'Escape';
  }

  #draw() {
    const options = this.#choices.map((name, i) =>
      html(
        'li',
        {
          id: `completion-${i}`,
          role: 'option',
          'aria-selected': String(i === this.#picked),
          // Before the field can lose the focus.
          onmousedown: (/** @type {Event} */ event) => {
            event.preventDefault();
            this.#accept(name);
          },
        },
        html('span', { class: 'code' }, name.usage ?? name.text),
        html('span', { class: 'muted' }, name.help),
      ),
    );
    fill(this.#list, ...options);
    this.#field?.setAttribute('aria-activedescendant', options[this.#picked]?.id ?? '');
  }

  /** @param {Name} name */
  #accept({ text }) {
    const field = this.#field;
    field?.setSelectionRange(field.selectionStart - this.#word.length, field.selectionStart);
    // Unlike setRangeText, this can be undone.
    document.execCommand('insertText', false, text);
    this.close();
  }
}
