// Real touch events, through the browser's own input pipeline.
import { centre } from './game.js';

export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export async function fingersOn(game) {
  const session = await game.page.context().newCDPSession(game.page);
  const touching = new Map();
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const put = (type) => (point, id = 0) => send(type, [...touching.set(id, { ...point, id }).values()]);
  const fingers = {
    session,
    down: put('touchStart'),
    move: put('touchMove'),
    async up(id = 0) {
      await send('touchEnd', [touching.get(id)]);
      touching.delete(id);
    },
    async cancel() {
      await send('touchCancel', []);
      touching.clear();
    },
    async tap(point, id = 0) {
      await fingers.down(point, id);
      await fingers.up(id);
    },
    async drag(from, dx, dy) {
      await fingers.down(from);
      await fingers.move({ x: from.x + dx, y: from.y + dy });
      await fingers.up();
    },
    button: async (name) => centre(await game.button(name).boundingBox()),
  };
  return fingers;
}
