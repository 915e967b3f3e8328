import { openEveryChunk } from './chunks.js';
import { launchFirefox } from './firefox.js';
import { test } from './room.js';
import { launchWebKit } from './webkit.js';

test('Chromium opens every chunk', ({ page, site }) => openEveryChunk(page, `${site.origin}/`));

test('Firefox opens every chunk', async ({ site }) => {
  test.slow();
  const firefox = await launchFirefox();
  await openEveryChunk(await firefox.newPage(), `${site.origin}/`).finally(() => firefox.close());
});

test('WebKit opens every chunk', async ({ site }) => {
  test.skip(process.platform !== 'linux', 'WebKitGTK’s driver is for Linux');
  test.slow();
  const webkit = await launchWebKit();
  await openEveryChunk(webkit, `${site.origin}/`).finally(() => webkit.close());
});
