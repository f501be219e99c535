// Starts build/onag-explorer for a test, with a state folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const BUILD =
  process.env.ONAG_BUILD ?? fileURLToPath(new URL('../../build', import.meta.url));
export const PATIENCE_MS = 60000;

/** A statement that reports its progress, and takes hours in little memory. */
export const SLOW = 'check(x*(y*z) == (x*y)*z, numbers(10))';

const scratch = mkdtempSync(join(tmpdir(), 'onag-explorer-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** It ends with the test `t`, or at `stop`, which gives its exit status. */
export async function startServer(
  t,
  { options = ['--no-browser'], state = newFolder(), env } = {},
) {
  const child = spawn(join(BUILD, 'onag-explorer'), ['--timeout', '3600', ...options], {
    env: { ...process.env, XDG_STATE_HOME: state, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await exit)[0];
  };
  t.after(() => stop());
  for await (const line of createInterface(child.stdout)) {
    return { url: new URL(line.split(' ').at(-1)), state, pid: child.pid, stop };
  }
  throw new Error(`the server ended with ${await exit}`);
}

/** The first result of `probe` that is truthy. */
export async function until(probe) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(20)) {
    const result = await probe();
    if (result) {
      return result;
    }
  }
  throw new Error(`it never came true: ${probe}`);
}

/** The parent of a process that has not ended, from Linux's /proc. */
function statusOf(pid) {
  try {
    const [state, parent] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    return state === 'Z' ? undefined : { parent: Number(parent) };
  } catch {
    return undefined;
  }
}

export const isAlive = (pid) => statusOf(pid) !== undefined;

/** The processes that this one has started. */
export const workersOf = ({ pid }) =>
  readdirSync('/proc')
    .map(Number)
    .filter((each) => each > 0 && statusOf(each)?.parent === pid);

/** Makes them all crash, and returns a wait until the server has cleared them away. */
export function crashWorkers(server) {
  const workers = workersOf(server);
  workers.forEach((pid) => process.kill(pid, 'SIGKILL'));
  return () => until(() => !workers.some((pid) => existsSync(`/proc/${pid}`)));
}
