// The keys that work in every view, and the list of them with those of the view in hand.
import { button, fill, html, isTyping } from './dom.js';

/** @import { About } from '../views.js' */

/**
 * @param {() => About | undefined} currentView
 * @param {HTMLAnchorElement[]} links the menu
 */
export function keysButton(currentView, links) {
  const dialog = html('dialog', { class: 'card keys', 'aria-label': 'Keys' });

  function open() {
    const keys = [
      ...(currentView()?.keys ?? []),
      [`Alt+1 … Alt+${links.length}`, 'go to a view'],
      ['?', 'this list'],
    ];
    fill(
      dialog,
      html('h2', {}, 'Keys'),
      html(
        'dl',
        {},
        ...keys.flatMap(([key, effect]) => [
          html('dt', {}, html('kbd', {}, key)),
          html('dd', {}, effect),
        ]),
      ),
      button('Close', () => dialog.close()),
    );
    document.body.append(dialog);
    dialog.showModal();
  }

  addEventListener('keydown', (event) => {
    const isShortcut =
      event.altKey && !event.ctrlKey && !event.metaKey && /^[1-9]$/.test(event.key);
    if (isShortcut && Number(event.key) <= links.length) {
      event.preventDefault();
      links[Number(event.key) - 1].click();
    } else if (event.key === '?' && !isTyping(event) && !dialog.open) {
      open();
    }
  });
  return button('Keys', open, { class: 'quiet wide-only' });
}
