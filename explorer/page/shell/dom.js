// Making elements. A string is always text: the page never parses HTML.

/** @typedef {Node | string | null | undefined | false} Child */
/**
 * Attributes by their names in markup. `true` sets an empty one, and `false` or `undefined` none.
 * A function listens: `onclick` to clicks.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: never) => unknown)>} Attributes
 */

/**
 * Replaces the children, leaving out those that are null, undefined or false.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      element.addEventListener(name.slice('on'.length), /** @type {EventListener} */ (value));
    } else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * The page's policy refuses a `style` attribute: set `element.style` instead.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export const button = (label, onclick, attributes = {}) =>
  html('button', { type: 'button', onclick, ...attributes }, label);

/**
 * A line drawing on a grid of 20 by 20.
 * @param {string} path
 */
export const icon = (path) =>
  svg(
    'svg',
    { viewBox: '0 0 20 20', class: 'icon', 'aria-hidden': 'true' },
    svg('path', { d: path }),
  );

/** What a field for the language needs, lest the browser or a phone's keyboard correct it. */
export const CODE_FIELD = {
  class: 'code',
  spellcheck: 'false',
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
};

/**
 * Whether a key is meant for a field, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export const isTyping = ({ target }) =>
  target instanceof Element && target.matches('input, textarea, select');
