// How both faces of the view speak of players, values and outcomes.
import { html } from '../shell/dom.js';
import { typeset } from '../shell/show.js';
import { isLong } from '../shell/values.js';

/** @import { Value } from '../engine.js' */

/** @typedef {'left' | 'right'} Player */

export const PLAYERS = { left: 'Left', right: 'Right' };

/** @type {(player: Player) => Player} */
export const opponent = (player) => (player === 'left' ? 'right' : 'left');

/** @type {Record<string, string | undefined>} */
const OUTCOMES = {
  L: 'Left can win, whoever starts.',
  R: 'Right can win, whoever starts.',
  N: 'Whoever moves first can win.',
  P: 'Whoever moves second can win.',
  D: 'Neither player can force a win.',
};

/** @param {Value} outcome */
export const outcomeInWords = ({ ascii = '' }) => OUTCOMES[ascii] ?? `The outcome is ${ascii}.`;

/** @param {Value} value */
export const largeValue = (value) =>
  html('div', { class: `value scrolls ${isLong(value) ? 'long' : ''}` }, typeset(value));
