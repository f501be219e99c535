// A view with several faces, of which its state chooses one.
import { addressOf } from './address.js';
import { fill, html } from './dom.js';

/** @import { State } from './address.js' */
/** @import { Show } from '../views.js' */

/**
 * @typedef {object} Face
 * @property {string} title
 * @property {State} start a state that shows it
 * @property {HTMLElement} element
 * @property {Show} show
 */

/**
 * A tab leads back to where its face was left.
 * @param {HTMLElement} root
 * @param {Face[]} faces the first is shown unless the state has the keys of another's `start`
 * @returns {Show}
 */
export function mountFaces(root, faces) {
  const tabs = faces.map(({ title, start }) =>
    html('a', { href: addressOf(root.id, start) }, title),
  );
  fill(
    root,
    html('nav', { class: 'tabs', 'aria-label': 'Parts of this view' }, ...tabs),
    ...faces.map(({ element }) => element),
  );
  return (state, signal) => {
    const found = faces.findIndex(({ start }) => Object.keys(start).every((key) => key in state));
    const chosen = Math.max(0, found);
    faces.forEach(({ element }, i) => {
      element.hidden = i !== chosen;
      tabs[i].ariaCurrent = i === chosen ? 'page' : null;
    });
    tabs[chosen].href = addressOf(root.id, state);
    return faces[chosen].show(state, signal);
  };
}
