// The page's only way to the engine and to its stored worksheet. Nothing else knows of HTTP.
//
// While the server has gone, a call waits for it to come back, so a view needs no case for that.

/**
 * A value of the language. It has those of its texts that were asked for.
 * @typedef {object} Value
 * @property {string} kind as onag_value_kind gives it: "number", "game", "position", "list", ...
 * @property {string} [ascii]
 * @property {string} [unicode]
 * @property {string} [latex]
 * @property {boolean} [isSum] of a number whose `latex` needs brackets to be a factor
 * @property {string} [exact] reads back as the same value; absent if no text does
 * @property {{kind: string, exact?: string}} [meaning] with `exact`, what a text also stands for,
 *   as an item of `moves` does for a position
 * @property {string} [svg] of a picture, which has no texts
 * @property {Value[]} [items] of a list: in all 20,000 at most, and 32 deep
 * @property {number} [count] of a list, whether or not `items` has them all
 */

/** @typedef {Value & {notes: string[], isRefuted: boolean}} Answer */

/** @typedef {{line: number, column: number, endLine: number, endColumn: number}} Place from 1, in code points */
/** @typedef {'syntax' | 'domain' | 'undecided' | 'unsupported' | 'limit' | 'io'} FaultKind */
/** @typedef {{kind: FaultKind, message: string, place?: Place}} Fault */
/** @typedef {{unit: string, done: number, total: number}} Progress `total` is 0 if unknown */

/**
 * @typedef {object} Control
 * @property {AbortSignal} [signal] stops the work; the call then rejects with the signal's reason
 * @property {(progress: Progress) => void} [onProgress]
 */

/**
 * @typedef {object} Asking
 * @property {Record<string, string>} [given] names for the values of texts, such as what the user
 *   typed. Each may use those before it.
 * @property {('ascii' | 'unicode' | 'latex' | 'exact' | 'itemsOnly')[]} [texts] the first four by
 *   default. All but `exact` solve a position. With `itemsOnly`, a list has no texts of its own.
 */

/**
 * What a statement of a worksheet printed. An assignment has no kind.
 * @typedef {object} Result
 * @property {string} [kind]
 * @property {string} [unicode]
 * @property {string} [latex]
 * @property {boolean} [isCut] whether `unicode` is only the start
 * @property {string[]} [pictures]
 * @property {string[]} [notes]
 * @property {boolean} [isRefuted]
 * @property {Fault} [error]
 */

/** @typedef {{text: string, usage?: string, help?: string}} Name */
/**
 * @typedef {Result & {
 *   value?: Value, progress?: Progress, names?: Name[], lines?: string[], variables?: string[]
 * }} Message
 */
/** @typedef {{worker: number, messages: Message[], isDone: boolean, trouble?: string}} Report */

export class EngineError extends Error {
  /**
   * @param {Fault} fault
   * @param {string} [given] the name whose text is at fault, if it is not the question
   */
  constructor({ kind, message, place }, given) {
    super(message);
    this.kind = kind;
    this.place = place;
    this.given = given;
  }
}

/** The worker that had a job, or a session's variables, is no more. */
export class WorkerLost extends Error {}

// ---- The connection ----

const TOKEN_KEY = 'onag.token';
const HTTP = { forbidden: 403, conflict: 409, gone: 410 };
const PING_MS = { connected: 3000, gone: 700 };

/** @typedef {'connected' | 'gone' | 'refused'} Connection */
/** @type {Connection} */
let connection = 'connected';
const changes = new EventTarget();

/** @param {Connection} state */
function setConnection(state) {
  if (state !== connection) {
    connection = state;
    changes.dispatchEvent(new Event(state));
  }
}

export const isConnected = () => connection === 'connected';

/** @param {string} call */
const addressOf = (call) => `/api/${call}?token=${localStorage.getItem(TOKEN_KEY) ?? ''}`;

/**
 * Null if the server has gone. Half of a surrogate pair, which UTF-8 cannot hold, is replaced.
 * @param {string} call
 * @param {object} body
 * @returns {Promise<{status: number, ok: boolean, text: string} | null>}
 */
async function post(call, body) {
  const json = JSON.stringify(body, (_, part) =>
    typeof part === 'string' ? part.replace(/\p{Surrogate}/gu, '\ufffd') : part,
  );
  try {
    const response = await fetch(addressOf(call), { method: 'POST', body: json });
    const text = await response.text();
    setConnection(response.status === HTTP.forbidden ? 'refused' : 'connected');
    return connection === 'connected' ? { status: response.status, ok: response.ok, text } : null;
  } catch {
    setConnection('gone');
    return null;
  }
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
function connected(signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (connection === 'connected') {
      resolve();
    } else {
      changes.addEventListener('connected', () => resolve(), { once: true, signal });
      signal?.addEventListener('abort', () => reject(signal.reason));
    }
  });
}

/**
 * Takes the token out of the address. It is kept where the other tabs of this port find it, so
 * they carry on after a restart.
 * @param {(state: Connection) => void} onChange
 */
export function connect(onChange) {
  const token = new URLSearchParams(location.search).get('token');
  if (token !== null) {
    localStorage.setItem(TOKEN_KEY, token);
    history.replaceState(null, '', `/${location.hash}`);
  }
  for (const state of /** @type {const} */ (['connected', 'gone', 'refused'])) {
    changes.addEventListener(state, () => onChange(state));
  }
  let pingedAt = Date.now();
  setInterval(() => {
    if (connection !== 'connected' || Date.now() - pingedAt > PING_MS.connected) {
      pingedAt = Date.now();
      void post('ping', {});
    }
  }, PING_MS.gone);
}

// ---- Jobs ----

/** @type {Set<number>} workers that would otherwise wait for this tab after it has closed */
const engaged = new Set();

addEventListener('pagehide', () => {
  for (const worker of engaged) {
    navigator.sendBeacon(addressOf('dismiss'), JSON.stringify({ worker }));
  }
});

/**
 * @param {string} call
 * @param {object} body
 * @returns {Promise<Report>}
 */
async function reportOn(call, body) {
  const reply = await post(call, body);
  if (reply === null || (reply.status === HTTP.gone && call === 'start')) {
    throw new WorkerLost();
  }
  if (!reply.ok) {
    throw new EngineError({ kind: 'limit', message: reply.text });
  }
  return JSON.parse(reply.text);
}

/**
 * Follows a job to its end, also after it has been told to stop. Returns the worker.
 * @param {{request: object, keep?: boolean, worker?: number}} order
 * @param {Control} control
 * @param {(message: Message) => void} onMessage
 * @returns {Promise<number>}
 */
async function runJob(order, { signal, onProgress }, onMessage) {
  await connected(signal);
  let report = await reportOn('start', order);
  const { worker } = report;
  engaged.add(worker);
  for (;;) {
    for (const message of report.messages) {
      if (message.progress === undefined) {
        onMessage(message);
      } else if (!signal?.aborted) {
        onProgress?.(message.progress);
      }
    }
    if (report.isDone) {
      break;
    }
    report = await reportOn('follow', { worker, stop: signal?.aborted });
  }
  if (!order.keep) {
    engaged.delete(worker);
  }
  if (report.trouble !== undefined) {
    throw new EngineError({ kind: 'limit', message: report.trouble });
  }
  return worker;
}

/**
 * The messages of a job that needs no variables, so can be started again anywhere.
 * @param {object} request
 * @param {Control} control
 * @returns {Promise<Message[]>}
 */
function messagesOf(request, control) {
  const { signal } = control;
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    const attempt = () => {
      /** @type {Message[]} */
      const messages = [];
      runJob({ request }, control, (message) => messages.push(message))
        .finally(() => signal?.removeEventListener('abort', onAbort))
        .then(
          () => resolve(messages),
          (error) => (error instanceof WorkerLost ? attempt() : reject(error)),
        );
    };
    attempt();
  });
}

// ---- Questions ----

/**
 * Asks several questions in one journey. Each is a script, and has the value of its last statement
 * or an error of its own. They run in order, and share their variables. An error in `given` rejects.
 * @template {string} Key
 * @param {Record<Key, string>} questions
 * @param {Asking & Control} [how]
 * @returns {Promise<Record<Key, Answer | EngineError>>}
 */
export async function askEach(questions, how = {}) {
  const { given = {}, texts = ['ascii', 'unicode', 'latex', 'exact'] } = how;
  const request = { kind: 'query', given, texts, questions: Object.values(questions) };
  const messages = await messagesOf(request, how);
  /** @type {string[]} */
  const givenNotes = [];
  for (const name of Object.keys(given)) {
    const { error, notes = [] } = messages.shift() ?? {};
    if (error !== undefined) {
      throw new EngineError(error, name);
    }
    givenNotes.push(...notes);
  }
  const answers = Object.keys(questions).map((key, i) => {
    const { error, value, notes = [], isRefuted } = messages[i];
    return [
      key,
      error ? new EngineError(error) : { ...value, notes: [...givenNotes, ...notes], isRefuted },
    ];
  });
  return Object.fromEntries(answers);
}

/**
 * The value of the last statement of a script. Nothing is remembered from one call to the next.
 * @param {string} question
 * @param {Asking & Control} [how]
 * @returns {Promise<Answer>} or rejects with an EngineError
 */
export async function ask(question, how) {
  const { answer } = await askEach({ answer: question }, how);
  if (answer instanceof EngineError) {
    throw answer;
  }
  return answer;
}

// ---- Worksheets ----

/** Runs scripts as steps, each with the variables of those before it. One runs at a time. */
export class Session {
  /** @type {number | undefined} */
  #worker;

  /**
   * Forgets all but the first `after` steps, and runs the script. Unless it fails or is stopped, it
   * becomes the next step. After a rejection the session has no steps.
   * @param {string} script
   * @param {number} after
   * @param {(result: Result) => void} onResult
   * @param {Control} control the signal makes it fail, and it rejects only if that is not heeded
   * @returns {Promise<string[] | undefined>} the variables, if it became a step
   */
  async run(script, after, onResult, control) {
    const order = { request: { kind: 'run', script, after }, keep: true, worker: this.#worker };
    /** @type {string[] | undefined} */
    let variables;
    try {
      this.#worker = await runJob(order, control, (message) => {
        variables = message.variables;
        if (variables === undefined) {
          onResult(message);
        }
      });
    } catch (error) {
      this.#worker = undefined;
      throw error;
    }
    return variables;
  }
}

/** @param {object} request one that has a single message for its answer */
async function soleMessage(request) {
  const [message] = await messagesOf(request, {});
  if (message.error !== undefined) {
    throw new EngineError(message.error);
  }
  return message;
}

/** The built-in names. That of a function ends with its opening parenthesis. */
export const builtinNames = async () => (await soleMessage({ kind: 'names' })).names ?? [];

/**
 * The lines of a script as the command reads them. One goes on while a bracket is open.
 * @param {Uint8Array} bytes
 */
export const linesOf = async (bytes) =>
  (await soleMessage({ kind: 'lines', bytes: [...bytes] })).lines ?? [];

/**
 * Null if another has saved first.
 * @param {string} call
 * @param {object} body
 */
async function callStore(call, body) {
  let reply = null;
  while (reply === null) {
    await connected();
    reply = await post(call, body);
  }
  if (!reply.ok && reply.status !== HTTP.conflict) {
    throw new EngineError({ kind: 'io', message: reply.text });
  }
  return reply.ok ? JSON.parse(reply.text) : null;
}

/**
 * @template Cell
 * @returns {Promise<{revision: number, cells: Cell[]}>}
 */
export const loadWorksheet = () => callStore('load', {});

/**
 * Replaces the stored worksheet, if that is still of this revision.
 * @param {number} revision
 * @param {{id: string, source: string}[]} cells
 * @returns {Promise<{revision: number} | null>}
 */
export const saveWorksheet = (revision, cells) => callStore('save', { revision, cells });
