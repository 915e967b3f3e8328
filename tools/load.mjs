// Fills a relay with rooms, and counts what is lost. It starts its own Mosquitto, on loopback.
//   node tools/load.mjs [SECONDS]
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import mqtt from 'mqtt';
import { RELAYS } from './relays.mjs';

const [ROOMS, MEMBERS] = [50, 4];
/** A little over what `tools/measure/room.mjs` finds that a player sends. */
const [PACKETS_A_SECOND, PACKET_BYTES] = [13, 200];
const PATIENCE_MS = 20_000;

/**
 * @param {number} port
 * @param {string} room
 */
export const enter = (port, room) => mqtt.connectAsync(`ws://127.0.0.1:${port}`, { username: room, reconnectPeriod: 0 });

/**
 * @param {number} port
 * @param {number} seconds
 */
export async function load(port, seconds) {
  const clients = [];
  let received = 0;
  for (let index = 0; index < ROOMS * MEMBERS; index++) {
    const room = `room${index % ROOMS}`;
    const [client, topic] = [await enter(port, room), `wallkick/${room}/all`];
    await client.on('message', () => received++).subscribeAsync(topic);
    clients.push({ client, topic });
  }
  const [began, packets] = [Date.now(), seconds * PACKETS_A_SECOND * clients.length];
  // The members take turns, since real ones are not in step.
  for (let sent = 0; sent < packets; sent++) {
    const { client, topic } = clients[sent % clients.length];
    client.publish(topic, randomBytes(PACKET_BYTES));
    if (sent % 10 === 0) await sleep(Math.max(0, began + (1000 * seconds * sent) / packets - Date.now()));
  }
  for (const limit = Date.now() + PATIENCE_MS; received < MEMBERS * packets && Date.now() < limit; ) await sleep(20);
  const took_s = (Date.now() - began) / 1000;
  await Promise.all(clients.map(({ client }) => client.endAsync(true)));
  return { sent: packets, received, lost: MEMBERS * packets - received, took_s };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const relay = await RELAYS.Mosquitto();
  try {
    const result = await load(relay.port, Number(process.argv[2] ?? 60));
    const proc = (/** @type {string} */ file) => readFileSync(`/proc/${relay.pid}/${file}`, 'utf8');
    const cpu_s = parseInt(proc('schedstat')) / 1e9;
    console.log(JSON.stringify({ ...result, cpu_s, peak_memory: proc('status').match(/VmHWM:\s*(.*)/)?.[1] }));
    process.exitCode = result.lost === 0 ? 0 : 1;
  } finally {
    await relay.close();
  }
}
