// Fails when what loads before play passes its budget after brotli: node tools/size.mjs [DIR]
// That is the page, boot.js, and whatever the page preloads, the chunks' loader included.
// tests/browser/hosting.spec.js checks that the game needs nothing more.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';

const BUDGET_BYTES = 300_000;

const dir = process.argv[2] ?? 'dist';
const links = readFileSync(join(dir, 'index.html'), 'utf8').match(/<link [^>]*rel="?(module)?preload[^>]*>/g) ?? [];
const preloaded = links.map((link) => link.replace(/.*href="?\.\/([^" >]+).*/s, '$1'));
if (!preloaded.some((file) => file.endsWith('.wasm'))) throw new Error(`${dir}/index.html preloads no WebAssembly`);

/** @type {(bytes: number, label: string) => void} */
const report = (bytes, label) => console.log(`${bytes.toLocaleString('en').padStart(9)}  ${label}`);

let total = 0;
for (const file of ['index.html', 'boot.js', ...preloaded]) {
  const bytes = brotliCompressSync(readFileSync(join(dir, file))).length;
  report(bytes, file);
  total += bytes;
}
const fits = total <= BUDGET_BYTES;
report(total, `bytes before play, ${fits ? 'within' : 'OVER'} the budget of ${BUDGET_BYTES.toLocaleString('en')}`);
process.exitCode = fits ? 0 : 1;
