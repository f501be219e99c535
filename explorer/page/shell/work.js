// Waiting for the engine in a view: a Stop button while it works, and its error if it fails.
import { EngineError } from '../engine.js';
import { button, fill, html } from './dom.js';
import { fault, progressBar } from './show.js';

/** @import { Control } from '../engine.js' */

/**
 * Runs a task, with its progress and then any error in `slot`.
 * @template T
 * @param {HTMLElement} slot
 * @param {{signal: AbortSignal, given?: Record<string, string>, label?: string}} how `given` has
 *   what the user typed, by the names under which the task gives it to the engine
 * @param {(control: Control) => Promise<T>} task
 * @returns {Promise<T | undefined>} undefined after an error or Stop. It rejects once the signal
 *   has aborted, so a stale answer is never shown.
 */
export async function work(slot, { signal, given = {}, label }, task) {
  const stop = new AbortController();
  const { element, onProgress } = progressBar(() => stop.abort(), label);
  fill(slot, element);
  try {
    const result = await task({ signal: AbortSignal.any([signal, stop.signal]), onProgress });
    signal.throwIfAborted();
    fill(slot);
    return result;
  } catch (error) {
    if (signal.aborted) {
      element.remove();
      throw signal.reason;
    }
    if (stop.signal.aborted) {
      const again = button('Try again', () => dispatchEvent(new HashChangeEvent('hashchange')));
      fill(slot, html('p', { class: 'row', role: 'status' }, 'Stopped.', again));
    } else if (error instanceof EngineError) {
      fill(slot, fault(error, given[error.given ?? '']));
    } else {
      throw error;
    }
    return undefined;
  }
}
