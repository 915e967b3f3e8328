// What the two relays allow a client.
import { expect, test } from '@playwright/test';
import { enter, load } from '../../tools/load.mjs';
import { RELAYS, isListening } from '../../tools/relays.mjs';

/** A client that notes all that it hears. A refused subscription just hears nothing. */
async function listener(port, room, ...topics) {
  const client = Object.assign(await enter(port, room), { heard: [] });
  client.on('message', (_, payload) => client.heard.push(payload.toString())).on('error', () => {});
  for (const topic of topics) await client.subscribeAsync(topic).catch(() => {});
  return client;
}

for (const [name, start] of Object.entries(RELAYS)) {
  test(`${name} keeps each room to itself, keeps nothing, and passes on no oversized packet`, async () => {
    const { port, close } = await start();
    try {
      expect(await isListening(port, '127.0.0.2'), 'listens on another address too').toBe(false);
      const TOPIC = 'wallkick/ours/all';
      const member = await listener(port, 'ours', TOPIC);
      const stranger = await listener(port, 'theirs', '#', 'wallkick/#', 'wallkick/+/all', TOPIC, 'wallkick/theirs/all');
      const wildcards = await Promise.allSettled(['+', '#'].map((room) => listener(port, room, 'wallkick/#', TOPIC)));
      const send = async (room, text, options) => (await listener(port, room)).publishAsync(TOPIC, text, options).catch(() => {});
      await send('theirs', 'from another room');
      await send('ours', 'x'.repeat(70_000));
      await send('ours', 'to keep', { retain: true });
      await send('ours', 'y'.repeat(60_000));
      await expect.poll(() => member.heard.at(-1)?.length).toBe(60_000);
      const late = await listener(port, 'ours', TOPIC);
      member.publish(TOPIC, 'last');
      await expect.poll(() => late.heard).toEqual(['last']);
      stranger.publish('wallkick/theirs/all', 'their own');
      await expect.poll(() => stranger.heard).toEqual(['their own']);
      expect(member.heard.filter((text) => /^x|another/.test(text)).map((text) => text.slice(0, 20))).toEqual([]);
      expect(wildcards.flatMap(({ value }) => value?.heard ?? [])).toEqual([]);
    } finally {
      await close();
    }
  });
}

test('Mosquitto promises no delivery, and so queues nothing for a client that has gone', async () => {
  const { port, close } = await RELAYS.Mosquitto();
  try {
    const granted = await (await listener(port, 'ours')).subscribeAsync('wallkick/ours/all', { qos: 1 });
    expect(granted.map(({ qos }) => qos)).toEqual([0]);
  } finally {
    await close();
  }
});

test('one Mosquitto carries fifty rooms of four with nothing lost', async () => {
  const { port, close } = await RELAYS.Mosquitto();
  expect(await load(port, 3).finally(close)).toMatchObject({ sent: 7800, lost: 0 });
});
