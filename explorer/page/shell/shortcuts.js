import { isTyping } from './dom.js';

/**
 * Listens for the keys of a view, while it is in sight and they are meant for nothing else.
 * @param {HTMLElement} element
 * @param {(event: KeyboardEvent) => void} onKey
 */
export function onShortcut(element, onKey) {
  addEventListener('keydown', (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !isTyping(event);
    if (isPlain && !element.closest('[hidden]') && !document.querySelector('dialog[open]')) {
      onKey(event);
    }
  });
}
