import { addressOf } from '../shell/address.js';
import { html } from '../shell/dom.js';
import { typeset } from '../shell/show.js';

/** @import { Value } from '../engine.js' */

/** @param {Value} number */
export const addressOfNumber = (number) => addressOf('tree', { x: number.exact ?? '' });

/**
 * A number that leads to its place in the tree.
 * @param {Value} number
 * @param {import('../shell/dom.js').Attributes} [attributes]
 */
export const numberLink = (number, attributes) =>
  html(
    'a',
    {
      href: addressOfNumber(number),
      'aria-label': number.unicode,
      draggable: 'false',
      ...attributes,
    },
    typeset(number, { isNamed: true }),
  );
