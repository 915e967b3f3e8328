// The relay that scripts/serve starts: a stock MQTT broker over WebSocket, with the limits of mosquitto.conf.
//   node relay/embedded.mjs ADDRESS [PORT]
// It prints its port once it is listening. With no port, it takes any that is free.
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Aedes } from 'aedes';
import { WebSocketServer, createWebSocketStream } from 'ws';

const MAX_PACKET_BYTES = 65_536;

/** @type {(address: string, port?: number) => Promise<{ port: number, broker: Aedes, close: () => Promise<void> }>} */
export async function startRelay(address, port = 0) {
  /** @type {WeakMap<object, string>} */
  const rooms = new WeakMap();
  /** @type {(client: object | null, topic: string) => boolean} */
  const isOwn = (client, topic) => client !== null && topic.startsWith(`wallkick/${rooms.get(client)}/`);

  const broker = await Aedes.createBroker({
    // The user name is the room, and so must not be a wildcard.
    authenticate(client, room = '', _password, done) {
      rooms.set(client, room);
      done(null, /^\w+$/.test(room));
    },
    authorizeSubscribe: (client, wanted, done) => done(null, isOwn(client, wanted.topic) ? wanted : null),
    authorizePublish(client, { topic, retain, payload }, done) {
      done(isOwn(client, topic) && !retain && payload.length <= MAX_PACKET_BYTES ? null : new Error('refused'));
    },
  });
  const server = new WebSocketServer({ host: address, port, maxPayload: MAX_PACKET_BYTES });
  server.on('connection', (socket) => broker.handle(createWebSocketStream(socket)));
  await once(server, 'listening');
  return {
    broker,
    port: /** @type {import('node:net').AddressInfo} */ (server.address()).port,
    async close() {
      server.clients.forEach((socket) => socket.terminate());
      await Promise.all([new Promise((done) => server.close(done)), new Promise((done) => broker.close(() => done(null)))]);
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [address = '127.0.0.1', port = '0'] = process.argv.slice(2);
  console.log(String((await startRelay(address, Number(port))).port));
}
