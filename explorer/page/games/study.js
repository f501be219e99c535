// A game's value, graph and thermograph, with a slider that cools it.
import { EngineError, askEach } from '../engine.js';
import { addressOf, go } from '../shell/address.js';
import { CODE_FIELD, button, fill, html } from '../shell/dom.js';
import { fault, math, notes, picture, typeset } from '../shell/show.js';
import { ifKnown, isTrue, itemsOf, needed } from '../shell/values.js';
import { work } from '../shell/work.js';
import { largeValue, outcomeInWords } from './display.js';

/** @import { Answer, Value } from '../engine.js' */
/** @import { Child } from '../shell/dom.js' */
/** @import { Show } from '../views.js' */

const EXAMPLES = [
  '^*',
  '{3 | -1}',
  '{4 | 2 || 0 | -3}',
  'tiny(2)',
  'domineering(3, 4)',
  'amazons("x...|o...")',
  '{w | 0}',
  'over',
];
const MOST_OPTIONS = 24;
/** The slider reaches the temperature in this many steps, and goes on for one more. */
const COOLING_STEPS = 8;

/** Those that a game does not have are left out. */
const MEASURES = {
  Mean: 'mean(G)',
  Temperature: 'temperature(G)',
  'Left stop': 'left_stop(G)',
  'Right stop': 'right_stop(G)',
  'Atomic weight': 'atomic_weight(G)',
  Birthday: 'birthday(G)',
};

const QUESTIONS = {
  value: 'G = value(typed); G',
  outcome: 'outcome(G)',
  isNumber: 'is_number(G)',
  options: '[value(left(G)), value(right(G))]',
  ...MEASURES,
  graph: 'draw(G)',
  // A number alone is drawn as its path.
  moves: 'if is_number(G) then draw(conway(G)) else []',
  thermograph: 'draw(thermograph(G))',
  walls: 'thermograph(G)',
  cooled: `[[t, cool(G, t)] for t in [k*temperature(G)/${COOLING_STEPS} for k in 0..${COOLING_STEPS + 1}]
    if temperature(G) > 0]`,
};

/** The engine draws for a printed page. @param {HTMLImageElement} image */
const enlarged = (image) => Object.assign(image, { srcset: `${image.src} 0.6x` });

/** @type {(title: string, drawn: Answer | EngineError, description: string, ...more: Child[]) => HTMLElement} */
function figure(title, drawn, description, ...more) {
  const frame = html(
    'div',
    { class: 'frame' },
    drawn instanceof EngineError ? fault(drawn) : enlarged(picture(drawn.svg ?? '', description)),
  );
  const enlarge = button(
    'Full size',
    () => (enlarge.ariaPressed = String(frame.classList.toggle('full'))),
    { class: 'quiet', 'aria-pressed': 'false', hidden: drawn instanceof EngineError },
  );
  return html(
    'figure',
    { class: 'card stack' },
    html('header', {}, html('h2', {}, title), enlarge),
    frame,
    ...more,
  );
}

/** @type {(player: string, options: Value[]) => HTMLElement} */
const optionsRow = (player, options) =>
  html(
    'div',
    { class: 'row options' },
    html(
      'span',
      { class: player.toLowerCase() },
      `${player} ${options.length > 0 ? 'moves to' : 'has no move'}`,
    ),
    ...options.slice(0, MOST_OPTIONS).map((option) =>
      html(
        'a',
        {
          class: 'chip',
          href: addressOf('games', { g: option.exact ?? '' }),
          'aria-label': option.unicode,
        },
        typeset(option),
      ),
    ),
    options.length > MOST_OPTIONS && `and ${options.length - MOST_OPTIONS} more`,
  );

/** @param {Value[][]} stages each a tax and the game cooled by it */
function coolingSlider(stages) {
  const output = html('p', { class: 'scrolls cooled', role: 'status' });
  function oninput() {
    const [tax, cooled] = stages[slider.valueAsNumber];
    slider.ariaValueText = tax.unicode ?? '';
    fill(output, math(`G_{${tax.latex}} = ${cooled.latex}`, cooled.unicode));
  }
  const slider = html('input', { type: 'range', max: stages.length - 1, value: 0, oninput });
  oninput();
  return html('div', {}, html('label', { class: 'entry' }, 'Cool it', slider), output);
}

/** @param {Record<keyof typeof QUESTIONS, Answer | EngineError>} answers */
function report(answers) {
  const value = needed(answers.value);
  const isNumber = !(answers.isNumber instanceof EngineError) && isTrue(answers.isNumber);
  const [options, stages] = [answers.options, answers.cooled].map((answer) =>
    answer instanceof EngineError ? [] : itemsOf(answer).map(itemsOf),
  );
  const measures = /** @type {(keyof typeof MEASURES)[]} */ (Object.keys(MEASURES)).flatMap(
    (name) => {
      const measure = ifKnown(answers[name]);
      return measure
        ? html('div', {}, html('dt', {}, name), html('dd', { 'data-fact': name }, typeset(measure)))
        : [];
    },
  );
  return [
    html(
      'div',
      { class: 'verdict' },
      largeValue(value),
      html(
        'p',
        {},
        outcomeInWords(needed(answers.outcome)),
        isNumber && ' It is a number: ',
        isNumber &&
          html('a', { href: addressOf('tree', { x: value.exact ?? '' }) }, 'find it in the tree.'),
      ),
      notes(value.notes),
      html('dl', {}, ...measures),
    ),
    html(
      'div',
      { class: 'figures' },
      figure(
        'Graph',
        (isNumber && ifKnown(answers.moves)) || answers.graph,
        `The moves of ${value.unicode}`,
        ...options.map((side, i) => optionsRow(['Left', 'Right'][i], side)),
      ),
      figure(
        'Thermograph',
        answers.thermograph,
        ifKnown(answers.walls)?.unicode ?? '',
        stages.length > 0 && coolingSlider(stages),
      ),
    ),
  ];
}

/** @returns {{element: HTMLElement, show: Show}} */
export function mountStudy() {
  const field = html('input', { ...CODE_FIELD, 'aria-label': 'A game' });
  const news = html('div', { class: 'news' });
  const body = html('div', { class: 'stack' });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    go('games', { g: field.value });
  };
  const element = html(
    'div',
    { class: 'stack study' },
    html(
      'form',
      { class: 'entry', onsubmit },
      math('G ='),
      field,
      html('button', { class: 'primary' }, 'Show'),
    ),
    html(
      'div',
      { class: 'row examples' },
      ...EXAMPLES.map((g) => html('a', { class: 'chip code', href: addressOf('games', { g }) }, g)),
    ),
    news,
    body,
  );

  /** @type {(...address: Parameters<Show>) => Promise<void>} */
  async function show({ g: typed }, signal) {
    field.value = typed;
    const parts = await work(news, { signal, given: { typed } }, async (control) =>
      report(await askEach(QUESTIONS, { given: { typed }, ...control })),
    );
    fill(body, ...(parts ?? []));
  }

  return { element, show };
}
