// The address holds the view and its state, as in #tree?x=w/2. The server never sees that part.

/** @typedef {Record<string, string>} State */

/**
 * @param {string} view
 * @param {State} [state]
 */
export function addressOf(view, state = {}) {
  const query = new URLSearchParams(state).toString().replaceAll('%2F', '/');
  return `#${view}${query && '?'}${query}`;
}

/** @returns {{view: string, state: State}} */
export function currentAddress() {
  const [view, ...query] = location.hash.slice(1).split('?');
  return { view, state: Object.fromEntries(new URLSearchParams(query.join('?'))) };
}

/**
 * Shows a state of a view, as a link to it would.
 * @param {string} view
 * @param {State} [state]
 * @param {{replaces?: boolean}} [how] `replaces` leaves no step for the Back button
 */
export function go(view, state, { replaces = false } = {}) {
  const address = addressOf(view, state);
  history[replaces || address === location.hash ? 'replaceState' : 'pushState'](null, '', address);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/**
 * Puts in the address a state that the view already shows. A browser allows this only a few times a
 * second, so call it at the end of a drag.
 * @param {string} view
 * @param {State} [state]
 */
export function remember(view, state) {
  if (currentAddress().view === view) {
    history.replaceState(null, '', addressOf(view, state));
  }
}
