// Conway's product, one step of the recursion at a time.
import { EngineError, ask } from '../engine.js';
import { addressOf, go } from '../shell/address.js';
import { CODE_FIELD, button, fill, html } from '../shell/dom.js';
import { onShortcut } from '../shell/shortcuts.js';
import { fault, flowing, math, notes, picture, typeset } from '../shell/show.js';
import { isLong } from '../shell/values.js';
import { work } from '../shell/work.js';
import { familyCard, times } from './family.js';
import { multiply } from './product.js';

/** @import { State } from '../shell/address.js' */
/** @import { Factor, Product } from './product.js' */

const COUNT = { usual: 3, most: 8 };

/**
 * The products that this one was opened from are in the address as x1, y1, x2, y2, ...
 * @param {State} state
 */
function trailOf(state) {
  const trail = [];
  for (let i = 1; `x${i}` in state && `y${i}` in state; i++) {
    trail.push({ x: state[`x${i}`], y: state[`y${i}`] });
  }
  return trail;
}

/**
 * @param {{x: string, y: string}[]} trail with the product to show last
 * @returns {State}
 */
const stateOf = (trail) => ({
  ...trail.at(-1),
  ...Object.fromEntries(
    trail.slice(0, -1).flatMap(({ x, y }, i) => [
      [`x${i + 1}`, x],
      [`y${i + 1}`, y],
    ]),
  ),
});

/** @type {(name: string, factor: Factor) => HTMLElement} */
const factorLine = (name, { value, cut }) =>
  html(
    'p',
    { class: 'scrolls' },
    math(`${name} = ${value.latex} = ${cut.latex}`, `${name} = ${value.unicode} = ${cut.unicode}`),
  );

/**
 * The engine's own account of how the cut comes to its value, asked for when it is opened.
 * @param {{x: string, y: string}} given
 * @param {AbortSignal} signal
 */
function reasoning(given, signal) {
  const lines = html('div');
  const ontoggle = async () => {
    if (lines.childElementCount === 0) {
      const answer = await work(lines, { signal }, (how) => ask('explain(x*y)', { given, ...how }));
      lines.append(answer ? flowing(answer) : '');
    }
  };
  return html('details', { ontoggle }, html('summary', {}, 'The working in full'), lines);
}

/** @param {Product} product */
const conclusion = ({ result, picture: source }) =>
  result instanceof EngineError
    ? [
        html('p', {}, 'The value above comes from normal forms. The cut cannot be named:'),
        fault(result),
      ]
    : [
        html('p', { class: 'muted' }, 'The product is the simplest number between the two sides.'),
        html(
          'p',
          { class: 'result scrolls' },
          math(
            `xy = ${result.cut.latex} = ${result.value.latex}`,
            `${result.cut.unicode} = ${result.value.unicode}`,
          ),
        ),
        source &&
          html(
            'div',
            { class: 'scrolls' },
            picture(source, 'The options, closing in on the product'),
          ),
      ];

/** @type {import('../views.js').Mount} */
export function mount(root) {
  const [xField, yField] = ['x', 'y'].map((name) =>
    html('input', { ...CODE_FIELD, 'aria-label': name }),
  );
  const news = html('div', { class: 'news' });
  const crumbs = html('nav', { class: 'row trail', 'aria-label': 'Opened from' });
  const body = html('div', { class: 'stack body', tabindex: -1 });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    go('products', { x: xField.value, y: yField.value });
  };

  root.className = 'page';
  fill(
    root,
    html(
      'form',
      { onsubmit },
      html('label', {}, math('x ='), xField),
      html('label', {}, math('y ='), yField),
      html('button', { class: 'primary' }, 'Multiply'),
    ),
    news,
    crumbs,
    body,
  );

  onShortcut(root, ({ key }) => {
    if (key.toLowerCase() === 'u') {
      [...crumbs.querySelectorAll('a')].at(-1)?.click();
    }
  });

  return async (state, signal) => {
    const given = { x: state.x ?? '1/2', y: state.y ?? '3/4' };
    const trail = [...trailOf(state), given];
    const count = Math.min(COUNT.most, Math.max(1, Math.trunc(Number(state.n)) || COUNT.usual));
    [xField.value, yField.value] = [given.x, given.y];
    const product = await work(news, { signal, given }, (how) => multiply(given, count, how));
    const hadFocus = [body, crumbs].some((part) => part.contains(document.activeElement));

    fill(
      crumbs,
      ...trail
        .slice(0, -1)
        .flatMap(({ x, y }, i) => [
          html(
            'a',
            { class: 'chip code', href: addressOf('products', stateOf(trail.slice(0, i + 1))) },
            `${x} × ${y}`,
          ),
          html('span', { class: 'muted', 'aria-hidden': 'true' }, '›'),
        ]),
    );
    if (product === undefined) {
      fill(body);
      return;
    }
    const { x, y, value, families } = product;
    const cards = families.map((family) =>
      familyCard(product, family, (a, b) =>
        addressOf('products', stateOf([...trail, { x: a.exact ?? '', y: b.exact ?? '' }])),
      ),
    );
    const hasMore = count < COUNT.most && [...x.sides, ...y.sides].some((side) => side.isEndless);
    const showMore = () => go('products', { ...state, n: String(count + 1) }, { replaces: true });
    fill(
      body,
      html(
        'div',
        { class: 'summary' },
        html(
          'h1',
          { class: `scrolls ${[x.value, y.value, value].some(isLong) ? 'long' : ''}` },
          times(x.value, y.value),
          math('{}={}', '='),
          typeset(value),
        ),
        html('div', {}, factorLine('x', x), factorLine('y', y), notes(product.notes)),
      ),
      html(
        'div',
        { class: 'families' },
        html(
          'h2',
          { class: 'left' },
          'Left’s options ',
          html('small', { class: 'muted' }, 'lie below'),
        ),
        ...cards.slice(0, 2),
        html(
          'h2',
          { class: 'right' },
          'Right’s options ',
          html('small', { class: 'muted' }, 'lie above'),
        ),
        ...cards.slice(2),
      ),
      hasMore && html('p', {}, button('More options', showMore)),
      html(
        'div',
        { class: 'card stack conclusion' },
        ...conclusion(product),
        reasoning(given, signal),
      ),
    );
    if (hadFocus) {
      body.focus({ preventScroll: 'n' in state });
    }
  };
}
