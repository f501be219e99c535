// The server, through HTTP alone. It needs no package, so `make check` runs it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import {
  BUILD,
  SLOW,
  crashWorkers,
  isAlive,
  newFolder,
  startServer,
  until,
  workersOf,
} from './server.js';

/** Unlike fetch, it sends any header and path as they are given. */
const send = (
  { url },
  path,
  { body, method = body === undefined ? 'GET' : 'POST', headers } = {},
) =>
  new Promise((resolve, reject) => {
    request(
      { host: url.hostname, port: url.port, path, method, headers, agent: false },
      async (response) =>
        resolve({
          status: response.statusCode,
          headers: response.headers,
          text: await text(response),
        }),
    )
      .on('error', reject)
      .end(body);
  });

const post = (server, name, body) =>
  send(server, `/api/${name}${server.url.search}`, { body: JSON.stringify(body) });
const call = async (server, name, body) => JSON.parse((await post(server, name, body)).text);

async function finish(server, report, stop = false) {
  const messages = [...report.messages];
  while (!report.isDone) {
    report = await call(server, 'follow', { worker: report.worker, stop });
    messages.push(...report.messages);
  }
  return { ...report, messages: messages.filter(({ progress }) => progress === undefined) };
}

const start = (server, ...questions) =>
  call(server, 'start', { request: { kind: 'query', questions, texts: ['ascii'] } });
const answers = async (server, ...questions) =>
  (await finish(server, await start(server, ...questions))).messages;

function program(name, script) {
  const folder = newFolder();
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

test('only the token or its cookie is let in, and only from its own page', async (t) => {
  const server = await startServer(t);
  const { url } = server;
  assert.match(url.href, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
  const page = await send(server, `/${url.search}`);
  assert.match(page.headers['content-security-policy'], /default-src 'none'; script-src 'self';/);
  const [Cookie, ...attributes] = page.headers['set-cookie'][0].split('; ');
  assert.deepEqual(attributes, ['Path=/', 'HttpOnly', 'SameSite=Strict']);
  const ping = `/api/ping${url.search}`;
  for (const [status, path, how] of [
    [200, '/', { headers: { Cookie } }],
    [200, '/katex/fonts/KaTeX_Main-Regular.woff2', { headers: { Cookie } }],
    [200, ping, { body: '{}', headers: { Origin: url.origin } }],
    [200, `/${url.search}`, { headers: { Host: `localhost:${url.port}` } }],
    [403, '/'],
    [403, '/engine.js'],
    [403, '/?token='],
    [403, `/?token=${'0'.repeat(32)}`, { headers: { Cookie } }],
    [403, '/api/load', { body: '{}', headers: { Cookie } }],
    [403, `/api/load?token=${Cookie.split('=')[1]}`, { body: '{}' }],
    [403, `/${url.search}`, { headers: { Host: `example.test:${url.port}` } }],
    [403, ping, { body: '{}', headers: { Origin: 'http://127.0.0.1:1' } }],
    [403, ping, { body: '{}', headers: { Origin: 'null' } }],
    [404, `/katex/fonts/KaTeX_/../../katex.css${url.search}`],
    [404, `/../local.am${url.search}`],
    [404, `/api/nothing${url.search}`, { body: '{}' }],
    [405, `/${url.search}`, { method: 'DELETE' }],
    [400, ping, { body: '' }],
    [400, ping, { body: '[' }],
    [400, `/api/start${url.search}`, { body: '{}' }],
    [400, `/api/save${url.search}`, { body: '{"cells": [1]}' }],
    [410, `/api/follow${url.search}`, { body: '{"worker": 1}' }],
    [413, ping, { body: ' '.repeat((8 << 20) + 1) }],
  ]) {
    assert.equal((await send(server, path, how)).status, status, path);
  }
  const port = Number(url.port).toString(16).toUpperCase().padStart(4, '0');
  assert.match(readFileSync('/proc/net/tcp', 'utf8'), new RegExp(`0100007F:${port} 0{8}:0000 0A`));
  assert.equal(await server.stop(), 0);
});

test('a request of the wrong shape gets an error', async (t) => {
  const server = await startServer(t);
  for (const request of [
    {},
    { stop: true },
    { kind: 'run', script: '1', after: 1 },
    { kind: 'run', script: '1', after: -1 },
    { kind: 'query', questions: [1] },
    { kind: 'query', given: { 'a b': '1' } },
  ]) {
    const { messages, trouble } = await finish(server, await call(server, 'start', { request }));
    assert.deepEqual([trouble, messages.map((each) => 'error' in each)], [undefined, [true]]);
  }
});

test('evaluation has no files, and limits of time, memory and size', async (t) => {
  const server = await startServer(t, { options: ['--no-browser', '--max-memory', '96M'] });
  const file = join(newFolder(), 'one.svg');
  const [drawn, included, large, long, last] = await answers(
    server,
    `draw(1, "${file}")`,
    `include("${file}")`,
    '[w + n for n in 1..10000000]',
    '["ab"*5000000]',
    '1 + 1',
  );
  assert.deepEqual([drawn.error.kind, included.error.kind, existsSync(file)], ['io', 'io', false]);
  assert.match(large.error.message, /memory/);
  assert.match(long.error.message, /16 MiB/);
  assert.equal(last.value.ascii, '2');

  const hasty = await startServer(t, { options: ['--no-browser', '--timeout', '0.2'] });
  const { messages, trouble } = await finish(hasty, await start(hasty, SLOW));
  assert.match(trouble ?? messages[0].error.message, /time/);
});

test('a step of a worksheet has the variables of those before it', async (t) => {
  const server = await startServer(t);
  let worker;
  const run = async (after, script) => {
    const report = await finish(
      server,
      await call(server, 'start', { request: { kind: 'run', script, after }, keep: true, worker }),
    );
    ({ worker } = report);
    return report.messages
      .map(({ unicode, error, variables }) => unicode ?? error?.kind ?? variables?.sort())
      .filter(Boolean);
  };
  assert.deepEqual(await run(0, 'g = {1|*}; f(x) := x + g; 5'), ['5', ['_', 'f', 'g']]);
  assert.deepEqual(await run(1, 'g = 0; {7|{6|1}} + 1/0; 1'), ['domain']);
  assert.deepEqual(await run(1, '[_, f(1), g]'), ['[5, {2|1∗}, {1|∗}]', ['_', 'f', 'g']]);
  assert.deepEqual(await run(0, 'g'), ['syntax']);
  await call(server, 'dismiss', { worker });
  await until(async () => (await post(server, 'start', { request: {}, worker })).status === 410);
});

test('a worker that does not heed a stop is ended, and a crash harms no other', async (t) => {
  const server = await startServer(t);
  const signalAll = (signal) => workersOf(server).forEach((pid) => process.kill(pid, signal));
  const stuck = await start(server, SLOW);
  signalAll('SIGSTOP');
  assert.equal((await finish(server, stuck, true)).trouble, 'interrupted');
  signalAll('SIGCONT');
  const doomed = await start(server, SLOW);
  const cleared = crashWorkers(server);
  assert.match((await finish(server, doomed)).trouble, /ended abruptly/);
  await cleared();
  assert.equal((await answers(server, 'w + 1'))[0].value.ascii, 'w + 1');
});

test('the workers are bounded, and neither they nor their programs outlive the server', async (t) => {
  const PATH = `${program('dot', 'exec sleep 1000')}:${process.env.PATH}`;
  const server = await startServer(t, { env: { PATH } });
  const order = { request: { kind: 'query', questions: ['draw(*)'] } };
  const replies = await Promise.all(Array.from({ length: 17 }, () => post(server, 'start', order)));
  assert.deepEqual(
    replies.filter(({ status }) => status !== 200).map(({ text }) => text),
    ['past the limit of 16 computations at once'],
  );
  const workers = workersOf(server);
  const dots = await until(async () => {
    await post(server, 'follow', JSON.parse(replies.find(({ status }) => status === 200).text));
    const running = workers.flatMap((pid) => workersOf({ pid }));
    return running.length > 0 && running;
  });
  await server.stop('SIGKILL');
  await until(() => ![...workers, ...dots].some(isAlive));
});

test('a picture that needs Graphviz says so when it is missing', async (t) => {
  const [{ error }] = await answers(
    await startServer(t, { env: { PATH: newFolder() } }),
    'draw(*)',
  );
  assert.match(error.message, /install graphviz/);
});

test('the worksheet is replaced only by one who has seen it, and never if it is unreadable', async (t) => {
  const server = await startServer(t);
  const servers = [server, await startServer(t, { state: server.state })];
  const saves = await Promise.all(
    [0, 1, 2, 3].map((i) =>
      post(servers[i % 2], 'save', { revision: 0, cells: [{ id: 'a', source: `${i}` }] }),
    ),
  );
  assert.deepEqual(saves.map(({ status }) => status).sort(), [200, 409, 409, 409]);
  const cells = [{ id: 'a', source: `${saves.findIndex(({ status }) => status === 200)}` }];
  assert.deepEqual(await call(server, 'load', {}), { version: 1, revision: 1, cells });

  const file = join(server.state, 'onag', 'worksheet.json');
  mkdirSync(join(server.state, 'onag', 'explorer.tmp'));
  assert.match((await post(server, 'save', { revision: 1, cells: [] })).text, /cannot write/);
  assert.deepEqual((await call(server, 'load', {})).cells, cells);
  for (const [content, cause] of [
    ['{"version": 1, "cel', /damaged/],
    ['{"version": 1, "cells": [{"id": "a", "source": "1", "output": {}}]}', /damaged/],
    ['{"version": 2, "revision": 0, "cells": []}', /later release/],
  ]) {
    writeFileSync(file, content);
    assert.match((await post(server, 'save', { revision: 0, cells })).text, cause);
    assert.equal(readFileSync(file, 'utf8'), content);
  }
});

test('it opens the browser unless told not to, and comes back on the same port', async (t) => {
  const log = join(newFolder(), 'opened');
  const env = { BROWSER: join(program('browser', `echo "$1" >>'${log}'`), 'browser') };
  const quiet = await startServer(t, { env });
  await answers(quiet, '1');
  await quiet.stop();
  const server = await startServer(t, { env, state: quiet.state, options: [] });
  assert.equal(await until(() => existsSync(log) && readFileSync(log, 'utf8')), `${server.url}\n`);
  assert.equal(server.url.port, quiet.url.port);
  assert.notEqual(server.url.search, quiet.url.search);

  for (const [options, status, complaint] of [
    [['--port', server.url.port], 1, /cannot listen on port \d+: /],
    [['--port', '65536'], 2, /not a port/],
    [['--timeout', '0'], 2, /not a positive number/],
    [['--max-memory', '1X'], 2, /not a size/],
    [['sheet.onag'], 2, /not an option/],
  ]) {
    const ended = spawnSync(join(BUILD, 'onag-explorer'), ['--no-browser', ...options], {
      encoding: 'utf8',
    });
    assert.equal(ended.status, status);
    assert.match(ended.stderr, complaint);
  }
});
