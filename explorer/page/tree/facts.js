// What is said of the chosen number, beside the picture.
import { EngineError } from '../engine.js';
import { html } from '../shell/dom.js';
import { math, notes, typeset } from '../shell/show.js';
import { factorLatex, isLong } from '../shell/values.js';
import { numberLink } from './links.js';
import { MOST_TERMS } from './survey.js';

/** @import { Value } from '../engine.js' */
/** @import { Child } from '../shell/dom.js' */
/** @import { Side, Step, Survey, Term } from './survey.js' */

/** @type {[latex: string, plain: string, Step, Step][]} */
const WAYS_ON = [
  ['1', 'one step', 'minus', 'plus'],
  ['\\omega', 'ω steps', 'minuses', 'pluses'],
  ['\\omega^2', 'ω² steps', 'minuses2', 'pluses2'],
  ['\\omega^3', 'ω³ steps', 'minuses3', 'pluses3'],
  ['\\omega\\text{ by turns}', 'ω steps by turns', 'minusPlus', 'plusMinus'],
];

/** @type {(name: string, ...content: Child[]) => HTMLElement} */
const fact = (name, ...content) =>
  html('div', {}, html('dt', {}, name), html('dd', { 'data-fact': name }, ...content));

/**
 * @template T
 * @param {T | EngineError} answer
 * @param {(known: T) => Child} show
 */
const orWhyNot = (answer, show) =>
  answer instanceof EngineError ? html('span', { class: 'muted' }, answer.message) : show(answer);

/**
 * One formula from the engine's texts of its parts.
 * @param {(text: (value: Value) => string, isLatex: boolean) => string} write
 */
const composed = (write) =>
  math(
    write((value) => value.latex ?? '', true),
    write((value) => value.unicode ?? '', false),
  );

/** @param {Term[]} terms */
const normalForm = (terms) =>
  composed((text, isLatex) => {
    const written = terms.slice(0, MOST_TERMS).map(({ isNegative, size, exponent }, i) => {
      const sign = isNegative ? '− ' : i > 0 ? '+ ' : '';
      return isLatex
        ? `${sign}{\\omega^{${text(exponent)}} \\cdot ${factorLatex(size)}}`
        : `${sign}ω^(${text(exponent)})·(${text(size)})`;
    });
    return [...written, ...(terms.length > MOST_TERMS ? ['+ …'] : [])].join(' ') || '0';
  });

/** @param {Side[]} sides */
const sampledCut = (sides) =>
  composed((text, isLatex) => {
    const [left, right] = sides.map(({ options, isEndless }) =>
      [
        ...options.map((option) => (isLatex ? `{${text(option)}}` : text(option))),
        ...(isEndless ? ['…'] : []),
      ].join(isLatex ? ',\\allowbreak ' : ', '),
    );
    return isLatex ? `\\{\\,${left} \\mid ${right}\\,\\}` : `{${left} | ${right}}`;
  });

/** @param {(Value | undefined)[]} numbers */
function destinations(...numbers) {
  const links = numbers.flatMap((number) => (number ? numberLink(number, { class: 'chip' }) : []));
  return links.length > 0 ? links : [html('span', { class: 'muted' }, 'none')];
}

/** @param {Survey['steps']} steps */
export const waysOn = (steps) =>
  html(
    'table',
    {},
    html(
      'tr',
      {},
      ...['Go on', '− left', 'right +'].map((name) => html('th', { scope: 'col' }, name)),
    ),
    ...WAYS_ON.map(([latex, plain, ...names]) =>
      html(
        'tr',
        {},
        html('th', { scope: 'row', 'aria-label': plain }, math(latex, plain, { isNamed: true })),
        ...names.map((name) =>
          html(
            'td',
            {},
            steps[name]
              ? numberLink(steps[name], { class: 'chip' })
              : html('span', { class: 'muted' }, 'not known'),
          ),
        ),
      ),
    ),
  );

/**
 * @param {Survey} survey
 * @returns {Child[]}
 */
export function facts({ number, birthday, signs, cut, sides, terms, steps, scene }) {
  const latex = [...new Set([scene.spots[scene.chosen].number.latex, number.latex])].join(' = ');
  // The general terms for a long number would only repeat it twice.
  const showsTerms =
    sides === undefined || (!isLong(number) && sides.some((side) => side.isEndless));
  return [
    html(
      'h1',
      { class: `scrolls ${isLong(number) ? 'long' : ''}` },
      typeset({ ...number, latex }, { isLarge: true }),
    ),
    notes(number.notes),
    html(
      'dl',
      {},
      fact('Birthday', typeset(birthday)),
      fact(
        'Signs',
        orWhyNot(signs, (known) => (known.unicode ? typeset(known) : 'none')),
      ),
      fact('Normal form', orWhyNot(terms, normalForm)),
      fact(
        'Simplest cut',
        sides && sampledCut(sides),
        showsTerms && html('div', { class: 'general muted' }, orWhyNot(cut, typeset)),
      ),
      fact('Parent', ...destinations(steps.parent)),
      fact('Neighbours of its day', ...destinations(steps.lower, steps.higher)),
    ),
  ];
}
