// Puts a claim to the engine, and says what came of it.
import { EngineError, ask } from '../engine.js';

/** @import { Answer, Control } from '../engine.js' */

/** @typedef {{claim: string, cases: string, definitions: string}} Fields */

/**
 * The claim is line 2 of its question. Bad syntax after it is something that it lacks at its end.
 * @param {string} claim
 * @param {EngineError} error
 */
function placeIn(claim, { kind, place }) {
  if (place === undefined || place.line < 2 || (place.line > 2 && kind !== 'syntax')) {
    return undefined;
  }
  const end = [...claim].length + 1;
  const column = place.line === 2 ? place.column : end;
  return { line: 1, column, endLine: 1, endColumn: place.endLine === 2 ? place.endColumn : end };
}

/**
 * Asks a question with the claim in it. An error has the field at fault as `given`, and its place
 * in that field.
 * @param {string} before
 * @param {string} after
 * @param {Partial<Fields> & {claim: string}} fields
 * @param {Control} control
 */
async function askAbout(before, after, { claim, definitions, cases }, control) {
  const given = { ...(definitions?.trim() && { definitions }), ...(cases && { cases }) };
  try {
    return await ask(`${before}\n${claim}\n${after}`, {
      ...control,
      given,
      texts: ['unicode', 'latex'],
    });
  } catch (error) {
    if (!(error instanceof EngineError) || error.given !== undefined) {
      throw error;
    }
    const { kind, message } = error;
    throw new EngineError({ kind, message, place: placeIn(claim, error) }, 'claim');
  }
}

/**
 * The truth of a claim with no variables, or undefined if it is not one.
 * @param {Fields} fields
 * @param {Control} control
 * @returns {Promise<Answer | undefined>}
 */
export async function evaluate({ claim, definitions }, control) {
  try {
    return await askAbout('(', ')', { claim, definitions }, control);
  } catch (error) {
    if (error instanceof EngineError && error.kind === 'syntax' && error.given === 'claim') {
      return undefined;
    }
    throw error;
  }
}

/** @type {(fields: Fields, control: Control) => Promise<Answer>} */
export const prove = ({ claim, definitions }, control) =>
  askAbout('prove(', ')', { claim, definitions }, control);

/** @type {(fields: Fields, control: Control) => Promise<Answer>} */
export const explain = ({ claim, definitions }, control) =>
  askAbout('explain(', ')', { claim, definitions }, control);

/** @type {(fields: Fields, control: Control) => Promise<Answer>} */
export const check = (fields, control) => askAbout('check(', ', cases)', fields, control);
