// The views, in the order of the menu. Each has a folder of its name, with about.js, view.js and
// view.css.

import games from './games/about.js';
import identities from './identities/about.js';
import products from './products/about.js';
import tree from './tree/about.js';
import worksheet from './worksheet/about.js';

/** @import { State } from './shell/address.js' */

/**
 * The default export of about.js, which is all that the menu and the first screen load.
 * @typedef {object} About
 * @property {string} name its folder, and its word in the address
 * @property {string} title
 * @property {string} summary one sentence
 * @property {{latex: string, caption: string, state: State}[]} examples
 * @property {[keys: string, effect: string][]} keys
 */

/**
 * Shows the state that is in the address. The signal aborts when another address is shown, and the
 * rejection that this causes may be left to the shell, as may any error that the view has no
 * better place for.
 * @typedef {(state: State, signal: AbortSignal) => void | Promise<void>} Show
 */

/**
 * What view.js exports as `mount`. It is called once, and fills its root, a `section` with the
 * view's name as its id. The root is hidden while another view is shown.
 * @typedef {(root: HTMLElement) => Show} Mount
 */

/** @type {About[]} */
export const views = [tree, products, identities, games, worksheet];
