// Relays on loopback, and copies of the built site that use them, for the tests and the tools.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startRelay } from '../relay/embedded.mjs';
import { DIST, serve } from '../tests/browser/server.js';

/** @typedef {{ port: number, pid?: number, close: () => Promise<void> }} Relay */

/** @param {string} path */
const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** @param {import('node:net').Server} server */
export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/** @param {number} port */
export function isListening(port, address = '127.0.0.1') {
  const socket = connect(port, address);
  return once(socket, 'connect').then(() => Boolean(socket.destroy()), () => false);
}

/**
 * Mosquitto with the configuration that is shipped, but for its port and its folder.
 * @param {number} [port]
 * @returns {Promise<Relay>}
 */
async function startMosquitto(port) {
  port ??= await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'wallkick-relay-'));
  // Started as root, it works in the folder as another user.
  chmodSync(folder, 0o777);
  cpSync(inProject('relay'), folder, { recursive: true });
  const file = join(folder, 'mosquitto.conf');
  writeFileSync(file, readFileSync(file, 'utf8').replace('listener 9001', `listener ${port}`).replaceAll(/\/(etc|var\/lib)\/mosquitto/g, folder));
  const broker = spawn('mosquitto', ['-c', file], { stdio: 'ignore', env: { PATH: `${process.env.PATH}${delimiter}/usr/sbin` } });
  await once(broker, 'spawn');
  const ended = once(broker, 'exit').then(() => rmSync(folder, { recursive: true }));
  while (!(await isListening(port))) {
    if (broker.exitCode !== null) throw new Error('Mosquitto did not start. It must be built with WebSockets.');
    await sleep(50);
  }
  return { port, pid: broker.pid, close: () => (broker.kill('SIGKILL'), ended) };
}

/** @type {Record<string, (port?: number) => Promise<Relay>>} */
export const RELAYS = { Mosquitto: startMosquitto, 'the embedded relay': (port) => startRelay('127.0.0.1', port) };

/**
 * Serves the built site as if `WALLKICK_RELAYS` had named a relay on that port.
 * @param {number} port
 */
export async function serveWithRelay(port, login = '') {
  const folder = mkdtempSync(join(tmpdir(), 'wallkick-site-'));
  cpSync(DIST, folder, { recursive: true });
  execFileSync('sh', [inProject('scripts/stamp'), folder], { env: { ...process.env, WALLKICK_RELAYS: `ws://${login}127.0.0.1:${port}` } });
  const host = await serve({ '/': folder });
  return { origin: host.origin, close: () => (host.close(), rmSync(folder, { recursive: true })) };
}
