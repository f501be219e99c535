// The first screen: each view, with its examples to click.
import { addressOf } from '../shell/address.js';
import { fill, html } from '../shell/dom.js';
import { math } from '../shell/show.js';
import { views } from '../views.js';

/** @param {import('../views.js').About} about */
const shelf = ({ name, title, summary, examples }) =>
  html(
    'article',
    {},
    html(
      'div',
      {},
      html('h2', {}, html('a', { href: addressOf(name) }, title)),
      html('p', { class: 'muted' }, summary),
    ),
    html(
      'ul',
      {},
      ...examples.map(({ latex, caption, state }) =>
        html(
          'li',
          {},
          html(
            'a',
            { class: 'card', href: addressOf(name, state) },
            math(latex),
            html('small', { class: 'muted' }, caption),
          ),
        ),
      ),
    ),
  );

/** @type {import('../views.js').Mount} */
export function mount(root) {
  root.className = 'page';
  fill(
    root,
    html(
      'div',
      { class: 'welcome' },
      html('h1', {}, 'Numbers and games, out of nothing'),
      html(
        'p',
        { class: 'muted' },
        'Every surreal number is a pair of sets of earlier ones. Start from any example: each answer is exact.',
      ),
    ),
    ...views.map(shelf),
  );
  return () => undefined;
}
