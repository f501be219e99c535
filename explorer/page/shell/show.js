// Showing what the engine answers: formulas, pictures, notes, errors and progress.
import katex from '/katex/katex.mjs';
import { button, fill, html } from './dom.js';

/** @import { Fault, Place, Progress } from '../engine.js' */

/** KaTeX takes about a second for this much. */
const LONGEST_LATEX = 20000;

/**
 * A formula, in the flow of the text. What KaTeX cannot set is shown as `plain`, which is also the
 * element's `data-text`.
 * @param {string | undefined} latex
 * @param {string} [plain]
 * @param {{isLarge?: boolean, isNamed?: boolean}} [how] `isLarge` gives fractions their full size.
 *   `isNamed` leaves out the MathML for screen readers, where a label around it speaks instead.
 */
export function math(latex, plain = latex ?? '', { isLarge = false, isNamed = false } = {}) {
  const element = html('span', { class: 'math', 'data-text': plain });
  if (latex !== undefined && latex.length <= LONGEST_LATEX) {
    try {
      const source = isLarge ? `\\displaystyle ${latex}` : latex;
      katex.render(source, element, {
        displayMode: false,
        output: isNamed ? 'html' : 'htmlAndMathml',
        trust: false,
        strict: 'ignore',
        maxSize: 20,
      });
      return element;
    } catch {
      // Too deep, or with a command that KaTeX lacks.
    }
  }
  element.classList.add('plain');
  element.textContent = plain;
  return element;
}

/**
 * A value or a result, typeset.
 * @param {{latex?: string, unicode?: string, ascii?: string}} value
 * @param {Parameters<typeof math>[2]} [how]
 */
export const typeset = (value, how) => math(value.latex, value.unicode ?? value.ascii, how);

/**
 * A line that can break: KaTeX's spaces and the brackets of a long list would hold it together.
 * @param {string} latex
 */
function flowingLine(latex) {
  const loosened = latex.replace(/^\\left\[(.{80,})\\right\]$/s, '\\bigl[$1\\bigr]');
  const line = math(loosened, undefined, { isLarge: true });
  delete line.dataset.text;
  for (const words of line.querySelectorAll('.base > .text .mord:not(:has(*))')) {
    words.textContent = words.textContent.replaceAll('\u00a0', ' ');
  }
  return line;
}

/**
 * The lines to typeset. There are none if the plain text reads better: when it is laid out with
 * spaces, as help is, or has a character that LaTeX gives by its number.
 * @param {string} latex
 * @param {string} unicode
 */
function linesToSet(latex, unicode) {
  const rows = latex.match(/^\\begin\{array\}\{l\}\n(.*)\n\\end\{array\}$/s)?.[1];
  if (latex.length > LONGEST_LATEX || latex.includes('[U+')) {
    return [];
  } else if ((rows ?? latex).includes('\\begin{')) {
    return [`\\def\\arraystretch{1.4}${latex}`];
  }
  return rows === undefined && /^ {2}/m.test(unicode) ? [] : (rows ?? latex).split(' \\\\\n');
}

/**
 * A result of any length, typeset to fit the width.
 * @param {{latex?: string, unicode?: string}} result
 */
export function flowing({ latex, unicode = '' }) {
  const lines = latex === undefined ? [] : linesToSet(latex, unicode).map(flowingLine);
  const isTypeset = lines.length > 0 && !lines.some((line) => line.classList.contains('plain'));
  return html(
    'div',
    { class: 'math flowing scrolls', 'data-text': unicode },
    ...(isTypeset ? lines : [html('pre', { class: 'code' }, unicode)]),
  );
}

/**
 * One of the engine's pictures. As an image it can run nothing and fetch nothing.
 * @param {string} source its SVG
 * @param {string} description for those who cannot see it
 */
export const picture = (source, description) =>
  html('img', {
    class: 'picture',
    alt: description,
    src: `data:image/svg+xml,${encodeURIComponent(source)}`,
  });

/** @param {string[]} [lines] */
export const notes = (lines = []) =>
  lines.length > 0 && html('ul', { class: 'notes' }, ...lines.map((line) => html('li', {}, line)));

/**
 * The text, with the place in a `mark`.
 * @param {string} text
 * @param {Place} place
 * @returns {[string, HTMLElement, string]}
 */
export function marked(text, place) {
  const lines = text.split('\n');
  /** @type {(line: number, column: number) => number} */
  const offset = (line, column) =>
    [...lines.slice(0, line - 1), [...(lines[line - 1] ?? '')].slice(0, column - 1).join('')].join(
      '\n',
    ).length;
  const start = offset(place.line, place.column);
  const end = Math.max(start, offset(place.endLine, place.endColumn));
  return [text.slice(0, start), html('mark', {}, text.slice(start, end) || ' '), text.slice(end)];
}

/**
 * An error.
 * @param {Fault} error
 * @param {string} [text] what its place refers to, if that is the user's own text
 */
export const fault = ({ kind, message, place }, text) =>
  html(
    'div',
    { class: 'fault', role: 'alert', 'data-kind': kind },
    html('p', {}, html('strong', {}, kind), ' ', message),
    text !== undefined &&
      place !== undefined &&
      html('pre', { class: 'code' }, ...marked(text, place)),
  );

/**
 * A bar with a Stop button. It fades in, so quick work never shows it.
 * @param {() => void} onStop
 * @param {string} [label]
 * @returns {{element: HTMLElement, onProgress: (progress: Progress) => void}}
 */
export function progressBar(onStop, label = 'Working') {
  const bar = html('progress', { 'aria-label': label });
  const count = html('span', { class: 'muted' }, `${label}…`);
  return {
    element: html('div', { class: 'working' }, button('Stop', onStop), bar, count),
    onProgress({ unit, done, total }) {
      const [part, whole] = [done, total].map((n) => n.toLocaleString('en'));
      fill(count, total > 0 ? `${part} of ${whole} ${unit}` : `${part} ${unit}`);
      if (total > 0) {
        bar.value = done / total;
      } else {
        bar.removeAttribute('value');
      }
    },
  };
}
