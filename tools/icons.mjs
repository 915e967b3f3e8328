// Redraws the PNG icons from site/icons/icon.svg: node tools/icons.mjs
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { chromiumOptions } from './browsers.mjs';

/** An icon with a `margin` is opaque to its edges, because the system cuts its own shape from it. */
const ICONS = [
  { name: 'favicon', size: 48 },
  { name: 'icon-192', size: 192 },
  { name: 'icon-512', size: 512 },
  { name: 'maskable-512', size: 512, margin: '12%' },
  { name: 'apple-touch-icon', size: 180, margin: '3%' },
];

const folder = new URL('../site/icons/', import.meta.url);
const svg = readFileSync(new URL('icon.svg', folder), 'utf8');
const browser = await chromium.launch(chromiumOptions());
for (const { name, size, margin } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: ${margin ?? 0}; background: ${margin ? '#100d24' : 'none'}">${svg}`);
  await page.screenshot({ path: fileURLToPath(new URL(`${name}.png`, folder)), omitBackground: true });
}
await browser.close();
