// A claim gets its proof or its counterexample. If neither is found, or the address has `check`, it
// is tried on the cases.
import { EngineError } from '../engine.js';
import { addressOf, go } from '../shell/address.js';
import { CODE_FIELD, fill, html } from '../shell/dom.js';
import { flowing, math, notes } from '../shell/show.js';
import { work } from '../shell/work.js';
import about from './about.js';
import { check, evaluate, explain, prove } from './inquiry.js';

/** @import { Answer, Control } from '../engine.js' */
/** @import { Child } from '../shell/dom.js' */
/** @import { Fields } from './inquiry.js' */

const USUAL_CASES = [
  ['numbers(4)', 'the numbers born by day 4'],
  ['numbers(7)', 'by day 7'],
  ['day(w, 2)', 'some born on day ω'],
  ['[0, 1/3, -2, w, w - 1, sqrt(w), eps, log(w)]', 'some infinite ones'],
  ['games(2)', 'the games born by day 2'],
];

/**
 * @param {'holds' | 'fails' | 'open'} verdict
 * @param {string} heading
 * @param {Child[]} parts
 */
const finding = (verdict, heading, ...parts) =>
  html('article', { class: `card stack ${verdict}` }, html('h2', {}, heading), ...parts);

/** @param {Answer} answer */
const counterexample = (answer) =>
  finding('fails', 'Counterexample', flowing(answer), notes(answer.notes));

/**
 * Adds each finding as it comes.
 * @param {Fields} fields
 * @param {boolean} onlyChecks
 * @param {Control} control
 * @param {HTMLElement} findings
 */
async function inquire(fields, onlyChecks, control, findings) {
  /** @param {HTMLElement} card */
  const addWorking = async (card) => {
    findings.append(card);
    try {
      card.append(html('div', { class: 'working-out' }, flowing(await explain(fields, control))));
    } catch (error) {
      // A verdict stands even if it has no working.
      if (!(error instanceof EngineError)) {
        throw error;
      }
    }
  };

  const truth = await evaluate(fields, control);
  if (truth !== undefined && truth.kind !== 'boolean') {
    throw new EngineError({
      kind: 'syntax',
      message: 'a claim needs a comparison, such as == or <',
    });
  } else if (truth !== undefined) {
    const holds = truth.unicode === 'true';
    return addWorking(
      finding(holds ? 'holds' : 'fails', holds ? 'True' : 'False', notes(truth.notes)),
    );
  }
  if (!onlyChecks) {
    try {
      const proof = await prove(fields, control);
      return proof.isRefuted
        ? findings.append(counterexample(proof))
        : await addWorking(finding('holds', 'Proved', flowing(proof), notes(proof.notes)));
    } catch (error) {
      if (!(
        error instanceof EngineError &&
        error.kind === 'undecided' &&
        error.given === 'claim'
      )) {
        throw error;
      }
      findings.append(finding('open', 'Not decided', html('p', { class: 'muted' }, error.message)));
    }
  }
  const trial = await check(fields, control);
  findings.append(
    trial.isRefuted
      ? counterexample(trial)
      : finding(
          'open',
          'No counterexample',
          flowing(trial),
          notes([
            ...trial.notes,
            `This is about ${fields.cases} alone. It proves nothing of other cases.`,
          ]),
        ),
  );
}

/** @type {import('../views.js').Mount} */
export function mount(root) {
  const inputs = {
    claim: html('input', {
      ...CODE_FIELD,
      'aria-label': 'Claim',
      placeholder: '(x + y)^2 == x^2 + 2*x*y + y^2',
    }),
    cases: html('input', {
      ...CODE_FIELD,
      'aria-label': 'Cases',
      list: 'usual-cases',
      placeholder: USUAL_CASES[0][0],
    }),
    definitions: html('textarea', {
      ...CODE_FIELD,
      'aria-label': 'Definitions',
      rows: 3,
      placeholder: 's(x, y) := {s(x.L, y), s(x, y.L) | s(x.R, y), s(x, y.R)}',
    }),
  };
  const more = html(
    'details',
    {},
    html('summary', { class: 'muted' }, 'Definitions of your own'),
    inputs.definitions,
  );
  const findings = html('div', { class: 'stack', 'aria-live': 'polite' });
  const slot = html('div');

  /** @type {(label: string, how: {check?: string}, ...parts: Child[]) => HTMLElement} */
  const form = (label, how, ...parts) =>
    html(
      'form',
      {
        class: 'row',
        onsubmit: (/** @type {Event} */ event) => {
          event.preventDefault();
          inputs.claim.value ||= inputs.claim.placeholder;
          const written = Object.entries(inputs).flatMap(([name, { value }]) =>
            value.trim() ? [[name, value]] : [],
          );
          go(about.name, { ...Object.fromEntries(written), ...how });
        },
      },
      ...parts,
      html('button', { class: how.check ? undefined : 'primary' }, label),
    );

  root.className = 'page';
  fill(
    root,
    html('h1', {}, about.title),
    html(
      'p',
      { class: 'muted' },
      'Single letters are variables. == compares values and === forms, and a claim may end in “if” and a condition.',
    ),
    form('Prove', {}, inputs.claim),
    form(
      'Check',
      { check: 'only' },
      html('span', { class: 'muted' }, 'or try every case in'),
      inputs.cases,
    ),
    html(
      'datalist',
      { id: 'usual-cases' },
      ...USUAL_CASES.map(([value, label]) => html('option', { value, label })),
    ),
    more,
    findings,
    slot,
    html(
      'nav',
      { class: 'row', 'aria-label': 'Examples' },
      ...about.examples.map(({ latex, caption, state }) =>
        html(
          'a',
          { class: 'chip', href: addressOf(about.name, state), title: caption },
          math(latex),
        ),
      ),
    ),
  );
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && !root.hidden) {
      slot.querySelector('.working')?.querySelector('button')?.click();
    }
  });

  return async ({ claim = '', cases = '', definitions = '', check: how }, signal) => {
    inputs.claim.value = claim;
    inputs.cases.value = cases;
    inputs.definitions.value = definitions;
    more.open ||= definitions !== '';
    const shown = html('div', { class: 'stack' });
    fill(findings, shown);
    fill(slot);
    if (claim.trim() === '') {
      inputs.claim.focus();
      return;
    }
    const fields = {
      claim: inputs.claim.value,
      definitions,
      cases: cases || inputs.cases.placeholder,
    };
    await work(slot, { signal, given: fields }, (control) =>
      inquire(fields, how !== undefined, control, shown),
    );
  };
}
