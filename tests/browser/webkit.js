// WebKitGTK, which shares its engine with Safari. Playwright drives only its own build, so this speaks WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findBrowser } from '../../tools/browsers.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The window keeps the size that it opens with: setting it hangs without a window manager. */
export async function launchWebKit() {
  const port = await freePort();
  const env = {
    ...process.env,
    // With no GPU, its painting threads go through Mesa's software driver, which crashes about one start in a hundred.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    // Its sandbox cannot start as root.
    ...(process.getuid?.() === 0 && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' }),
  };
  const driver = spawn('xvfb-run', ['--auto-servernum', findBrowser('webkit'), `--port=${port}`], { env, detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid);
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 30_000 });
    // The driver's own default is MiniBrowser with --automation.
    const { sessionId } = await call('POST', '/session', { capabilities: {} });
    const send = (path, body) => call('POST', `/session/${sessionId}${path}`, body);
    return {
      goto: (url) => send('/url', { url }),
      reload: () => send('/refresh', {}),
      evaluate: (script, ...args) => send('/execute/sync', { script: `return (${script})(...arguments)`, args }),
      async press(value) {
        const actions = [{ type: 'keyDown', value }, { type: 'keyUp', value }];
        await send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      async click(name) {
        const found = await send('/element', { using: 'xpath', value: `//*[self::button or self::a][normalize-space()="${name}"]` });
        await send(`/element/${Object.values(found)[0]}/click`, {});
      },
      close: () => call('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
