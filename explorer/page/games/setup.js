// The choices before a match: the position, the user's side, and who starts.
import { CODE_FIELD, button, html } from '../shell/dom.js';
import { SHELVES } from './positions.js';

/** @import { State } from '../shell/address.js' */

/** @typedef {{play: string, you: string, first: string}} Choices */

/**
 * @param {(changed: State) => void} onChange
 * @returns {{element: HTMLElement, show: (choices: Choices) => void}}
 */
export function mountSetup(onChange) {
  /** @type {(name: string, ...options: HTMLElement[]) => HTMLSelectElement} */
  function menu(name, ...options) {
    /** @type {HTMLSelectElement} */
    const select = html(
      'select',
      { onchange: () => onChange({ [name]: select.value }) },
      ...options,
    );
    return select;
  }
  /** @param {Record<string, string>} values by their labels */
  const optionsOf = (values) =>
    Object.entries(values).map(([label, value]) => html('option', { value }, label));

  const position = menu(
    'play',
    html('option', { value: '', hidden: true }, 'Your own'),
    ...SHELVES.map(({ title, named }) => html('optgroup', { label: title }, ...optionsOf(named))),
  );
  const you = menu('you', ...optionsOf({ Left: 'left', Right: 'right', 'Both sides': 'both' }));
  const first = menu('first', ...optionsOf({ Left: 'left', Right: 'right' }));
  const field = html('input', { ...CODE_FIELD, 'aria-label': 'A position of your own' });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onChange({ play: field.value });
  };

  return {
    element: html(
      'form',
      { class: 'card setup', 'aria-label': 'A new game', onsubmit },
      html('label', { class: 'whole' }, 'Position', position),
      html('div', { class: 'whole entry' }, field, html('button', {}, 'Set')),
      html('label', {}, 'You play', you),
      html('label', {}, 'First move', first),
      html(
        'div',
        { class: 'whole row random' },
        html('span', {}, 'At random'),
        ...SHELVES.map(({ title, random }) =>
          button(title, () => onChange({ play: random() }), { 'aria-label': `Random ${title}` }),
        ),
      ),
    ),
    show(choices) {
      // The engine's reply leaves alone what is being typed.
      if (field.defaultValue !== choices.play) {
        field.value = field.defaultValue = choices.play;
      }
      position.value = choices.play;
      position.selectedIndex = Math.max(0, position.selectedIndex);
      you.value = choices.you;
      first.value = choices.first;
    },
  };
}
