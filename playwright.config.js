import { defineConfig } from '@playwright/test';
import { DIST } from './tests/browser/server.js';
import { chromiumOptions } from './tools/browsers.mjs';

const port = Number(process.env.WALLKICK_PORT ?? 8173);
const path = '/games/wallkick/';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}${path}`,
    launchOptions: chromiumOptions(),
    serviceWorkers: 'block',
    actionTimeout: 45_000,
  },
  webServer: { command: `node tests/browser/server.js ${port} ${path} "${DIST}"`, port },
});
