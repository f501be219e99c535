// Walking the tree: the picture, the facts, and the keys and buttons that move from number to number.
import { ask } from '../engine.js';
import { addressOf, currentAddress, go, remember } from '../shell/address.js';
import { CODE_FIELD, button, fill, html, icon } from '../shell/dom.js';
import { onShortcut } from '../shell/shortcuts.js';
import { fault, typeset } from '../shell/show.js';
import { work } from '../shell/work.js';
import { Chart } from './chart.js';
import { facts, waysOn } from './facts.js';
import { followed, survey } from './survey.js';

/** @import { Control } from '../engine.js' */
/** @import { Child } from '../shell/dom.js' */
/** @import { Show } from '../views.js' */
/** @import { Step, Survey, Unplaced } from './survey.js' */

const REMEMBER_MS = 300;
const PAN = 0.2;
const ZOOM = 1.8;

const roomy = matchMedia('(min-width: 60rem)');

/** @type {[Step, key: string, name: string, icon: string][]} */
const PAD = [
  ['minuses', 'Shift+ArrowLeft', 'ω steps left', 'M16 4l-6 6m0-5v5h5M4 10v6h6'],
  ['minus', 'ArrowLeft', 'Left child', 'M15 5L5 15m0-7v7h7'],
  ['back', 'ArrowUp', 'Back up the path', 'M10 16V4M5 9l5-5 5 5'],
  ['onward', 'ArrowDown', 'Follow the last run to its limit', 'M10 3v10M6 9l4 4 4-4M4 17h12'],
  ['plus', 'ArrowRight', 'Right child', 'M5 5l10 10m0-7v7H8'],
  ['pluses', 'Shift+ArrowRight', 'ω steps right', 'M4 4l6 6m0-5v5H5M16 10v6h-6'],
];

/** @type {Step[]} the likeliest first */
const LIKELY_STEPS = ['minus', 'plus', 'pluses', 'minuses', 'onward', 'back'];

/** @type {Record<string, Step | undefined>} */
const STEP_KEYS = {
  ...Object.fromEntries(PAD.map(([step, key]) => [key, step])),
  ',': 'minusPlus',
  '.': 'plusMinus',
  '[': 'lower',
  ']': 'higher',
};

/** @type {(name: string, path: string, action: () => void) => HTMLButtonElement} */
const iconButton = (name, path, action) =>
  button(icon(path), action, { title: name, 'aria-label': name });

/** @type {(field: HTMLInputElement, verb: string, action: () => unknown) => HTMLFormElement} */
const entry = (field, verb, action) =>
  html(
    'form',
    {
      onsubmit: (/** @type {Event} */ event) => {
        event.preventDefault();
        action();
      },
    },
    field,
    html('button', {}, verb),
  );

/** @type {(found: Unplaced, typed: string) => Child[]} */
const whyUnplaced = ({ unplaced, reason, ancestor, isGame }, typed) =>
  unplaced.kind === 'number'
    ? [
        html('p', { class: 'scrolls' }, 'The engine cannot place ', typeset(unplaced), '.'),
        fault(reason),
        ancestor && html('p', {}, 'Its first signs are known. They lead through this number:'),
      ]
    : [
        html(
          'p',
          { class: 'fault', role: 'alert' },
          html('span', { class: 'code' }, typed),
          ' is not a number, so it has no place in the tree. ',
          isGame && html('a', { href: addressOf('games', { g: typed }) }, 'Look at it as a game.'),
        ),
      ];

/**
 * A number that cannot be placed is shown by an ancestor, and anything else by 0.
 * @param {string} typed
 * @param {Control} control
 * @returns {Promise<{found?: Survey, remarks?: Child[]}>}
 */
async function place(typed, control) {
  const found = await survey(typed, roomy.matches, control);
  if (!('unplaced' in found)) {
    return { found };
  }
  const nearest = await survey(found.ancestor?.exact ?? '0', roomy.matches, control);
  return { found: 'unplaced' in nearest ? undefined : nearest, remarks: whyUnplaced(found, typed) };
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** @param {string | undefined} text */
function viewpointOf(text) {
  const parts = text?.split('_').map(Number);
  return parts?.length === 3 && parts.every(Number.isFinite) ? parts : undefined;
}

/** @returns {{element: HTMLElement, show: Show}} */
export function mountWalk() {
  /** @type {Survey | undefined} */
  let here;
  /** @type {{to: string, steps: Step[]} | undefined} with the steps asked for before it has ended */
  let journey;
  /** @type {Map<string, Awaited<ReturnType<typeof place>>>} the likely steps, found before they are taken */
  const ahead = new Map();
  let shown = new AbortController().signal;
  let remembering = 0;

  const chart = new Chart(() => {
    clearTimeout(remembering);
    remembering = setTimeout(rememberViewpoint, REMEMBER_MS);
  });
  const field = html('input', {
    ...CODE_FIELD,
    'aria-label': 'A number or a cut',
    placeholder: 'w/2, pi, {0 | 1}, …',
  });
  const signs = html('input', {
    ...CODE_FIELD,
    'aria-label': 'Signs to follow',
    placeholder: 'any signs: (+--)^w',
  });
  const news = html('div', { class: 'news stack' });
  const signsNews = html('div', { class: 'news' });
  const about = html('div', { class: 'facts stack' });
  const ways = html('div', { class: 'facts' });
  const spoken = html('p', { class: 'spoken', role: 'status' });
  const pad = PAD.map(([name, , label, path]) => iconButton(label, path, () => step(name)));

  const element = html(
    'div',
    { class: 'walk' },
    html(
      'div',
      { class: 'seek' },
      entry(field, 'Fly', () => go('tree', { x: field.value.trim() || '0' })),
      news,
    ),
    html(
      'div',
      { class: 'stage' },
      chart.element,
      html('div', { class: 'pad', role: 'group', 'aria-label': 'Steps' }, ...pad),
      html(
        'div',
        { class: 'lens', role: 'group', 'aria-label': 'Zoom' },
        iconButton('Zoom in', 'M10 4v12M4 10h12', () => chart.magnify(ZOOM)),
        iconButton('Zoom out', 'M4 10h12', () => chart.magnify(1 / ZOOM)),
        iconButton('Centre on the number', 'M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4m7-3h.01', () =>
          chart.centre(),
        ),
      ),
    ),
    html('aside', { class: 'stack' }, about, ways, entry(signs, 'Follow', follow), signsNews),
    spoken,
  );

  function rememberViewpoint() {
    const { x = '0' } = currentAddress().state;
    const at = chart.viewpoint?.map((part, i) => part.toFixed(i === 0 ? 3 : 0)).join('_');
    if (!shown.aborted) {
      remember('tree', at === undefined ? { x } : { x, at });
    }
  }

  /** @param {Step} name */
  function step(name) {
    const next = here?.steps[name]?.exact;
    if (journey !== undefined) {
      journey.steps.push(name);
    } else if (next !== undefined) {
      journey = { to: next, steps: [] };
      go('tree', { x: next });
    }
  }

  async function follow() {
    const question = here && followed(here.number, signs.value.replaceAll('−', '-'));
    const end = question && (await work(signsNews, { signal: shown }, (how) => ask(question, how)));
    if (end) {
      go('tree', { x: end.exact ?? question });
    }
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    Home: () => go('tree', { x: '0' }),
    '+': () => chart.magnify(ZOOM),
    '=': () => chart.magnify(ZOOM),
    '-': () => chart.magnify(1 / ZOOM),
    a: () => chart.pan({ x: PAN, y: 0 }),
    d: () => chart.pan({ x: -PAN, y: 0 }),
    w: () => chart.pan({ x: 0, y: PAN }),
    s: () => chart.pan({ x: 0, y: -PAN }),
    c: () => chart.centre(),
    '/': () => field.focus(),
  };

  field.addEventListener('focus', () => field.select());
  element.addEventListener('keydown', ({ key }) => key === 'Escape' && chart.element.focus());
  onShortcut(element, (event) => {
    const isShifted = event.shiftKey && event.key.startsWith('Arrow');
    const name = STEP_KEYS[isShifted ? `Shift+${event.key}` : event.key];
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    if (name !== undefined || action !== undefined) {
      event.preventDefault();
    }
    if (name !== undefined && !(event.repeat && journey)) {
      step(name);
    }
    action?.();
  });

  /** @type {(...address: Parameters<Show>) => Promise<void>} */
  async function show({ x: typed = '0', at }, signal) {
    shown = signal;
    const source = document.activeElement;
    field.value = typed;
    [news, signsNews].forEach((slot) => fill(slot));
    const steps = journey?.to === typed ? journey.steps : [];
    journey = { to: typed, steps };
    const { found, remarks = [] } =
      ahead.get(typed) ??
      (await work(news, { signal, given: { typed } }, (control) => place(typed, control))) ??
      {};
    journey = undefined;
    news.append(...remarks.flatMap((remark) => remark || []));
    if (found === undefined) {
      return;
    }
    here = found;
    // The arrow keys go on from a link or from the field, unless more has been typed since.
    const isSpent = source === field ? field.value === typed : source?.matches('#tree .walk a');
    if (isSpent && source === document.activeElement) {
      chart.element.focus({ preventScroll: true });
    }
    fill(about, ...facts(found));
    fill(spoken, `${found.number.unicode}, born on day ${found.birthday.unicode}`);
    PAD.forEach(([name], i) => (pad[i].ariaDisabled = String(found.steps[name] === undefined)));
    chart.anticipate(found.number);
    steps.forEach(step);

    // The answer is painted first. Setting the many new names takes longer.
    await painted();
    signal.throwIfAborted();
    fill(ways, waysOn(found.steps));
    chart.show(found.scene, viewpointOf(at), signal);
    ahead.clear();
    for (const next of new Set(LIKELY_STEPS.flatMap((name) => found.steps[name]?.exact ?? []))) {
      // An error is reported if the step is taken.
      await place(next, { signal }).then(
        (placed) => ahead.set(next, placed),
        () => undefined,
      );
    }
  }

  return { element, show };
}
