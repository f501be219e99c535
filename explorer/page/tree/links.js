import { addressOf } from '../shell/address.js';
import { html } from '../shell/dom.js';
import { typeset } from '../shell/show.js';

/**
 * A number that leads to its place in the tree.
 * @param {import('../engine.js').Value} number
 * @param {import('../shell/dom.js').Attributes} [attributes]
 */
export const numberLink = (number, attributes) =>
  html(
    'a',
    {
      href: addressOf('tree', { x: number.exact ?? '' }),
      'aria-label': number.unicode,
      draggable: 'false',
      ...attributes,
    },
    typeset(number),
  );
