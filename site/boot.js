// Starts the game, says so in plain HTML when it cannot run, and keeps it ready for offline play.
// Browsers too old for the game must still be able to parse this, so it has no `?.` or `??`.

/** A module that only declares a type with a SIMD value in it. The worker needs those. */
const SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
const CHUNKS_WAIT_MS = 20000;

/**
 * Replaces the page with one of index.html's templates.
 * @param {string} id
 * @param {string[]} suspects Files that the browser's cache may hold a broken copy of.
 */
function fail(id, suspects = []) {
  const template = document.getElementById(id);
  if (!(template instanceof HTMLTemplateElement)) return;
  document.body.textContent = '';
  document.body.append(template.content);
  // Following the link itself would lose the address's hash.
  document.body.addEventListener('click', (event) => {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    const reload = () => location.reload();
    Promise.all(suspects.map((file) => fetch(file, { cache: 'reload' }).then((response) => response.blob()))).then(reload, reload);
  });
}

/** Chrome 111, Firefox 113 and Safari 16.4 are the first to have all of these. */
const isRecentEnough = () =>
  CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
  CSS.supports('container-type', 'size') &&
  WebAssembly.validate(new Uint8Array(SIMD_MODULE));

/** Shows index.html's empty board, and returns it. */
function showLoading() {
  const template = document.getElementById('loading');
  const placeholder = template instanceof HTMLTemplateElement ? template.content.firstElementChild : null;
  if (!placeholder) return null;
  document.body.append(placeholder);
  if (matchMedia('(prefers-color-scheme: light)').matches) placeholder.setAttribute('data-theme', 'light');
  return placeholder;
}

/**
 * The chunks' loader only streams, which a browser refuses from a host that does not know the type of WebAssembly.
 * @param {Response} module The first one, which shows what the host sends.
 */
function allowAnyType(module) {
  if (module.headers.get('content-type') === 'application/wasm') return;
  const instantiate = async (/** @type {Response | PromiseLike<Response>} */ source, /** @type {WebAssembly.Imports=} */ imports) =>
    WebAssembly.instantiate(await (await source).arrayBuffer(), imports);
  WebAssembly.instantiateStreaming = instantiate;
}

/**
 * Whether the game could be mounted.
 * @param {DOMStringMap} files The names that Trunk gave this build's script and module.
 */
async function mount({ js, wasm }) {
  if (typeof WebAssembly !== 'object' || !isRecentEnough()) {
    fail(typeof WebAssembly === 'object' ? 'too-old' : 'no-wasm');
    return false;
  }
  addEventListener('wallkick-crashed', () => fail('crashed'));
  const placeholder = showLoading();
  try {
    const { default: init } = await import(String(js));
    // Safari uses a preload only for a fetch with these options, and a link with no `crossorigin`.
    const response = await fetch(String(wasm), { mode: 'no-cors', credentials: 'include' });
    // Some hosts answer with a page when a file is missing.
    if (!response.ok || /html/.test(String(response.headers.get('content-type')))) throw new Error(`${wasm} is missing`);
    allowAnyType(response);
    await init({ module_or_path: response });
    if (placeholder) placeholder.remove();
    return true;
  } catch (error) {
    console.error(error);
    fail('not-loaded', [String(js), String(wasm)]);
    return false;
  }
}

/** Resolves once the game is on screen and has nothing to do. Safari has no idle callback. */
const idle = () =>
  new Promise((resolve) =>
    typeof requestIdleCallback === 'function' ? requestIdleCallback(resolve, { timeout: 3000 }) : setTimeout(resolve, 500),
  );

/**
 * Tells the game when the service worker has another build than this one, and reloads when asked to.
 * @param {ServiceWorkerRegistration} registration
 * @param {string} build
 */
function offerUpdates(registration, build) {
  const known = new Set([build]);
  /** @param {MessageEvent<string>} answer */
  const offer = ({ data: newest }) => {
    if (known.has(newest)) return;
    known.add(newest);
    dispatchEvent(new Event('wallkick-update-ready'));
  };
  const compare = () => {
    const { installing, waiting, active } = registration;
    if (installing) return installing.addEventListener('statechange', compare);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = offer;
    const newest = waiting || active;
    if (newest) newest.postMessage('which-build', [port2]);
  };
  // This fails when offline, and a build that is already waiting is still worth offering.
  const check = () => registration.update().then(compare, compare);
  registration.addEventListener('updatefound', compare);
  document.addEventListener('visibilitychange', () => document.hidden || check());
  check();

  addEventListener('wallkick-update', () => {
    const { waiting } = registration;
    // Another tab may have activated it already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => location.reload(), { once: true });
    waiting.postMessage('activate');
  });
}

/** @param {HTMLScriptElement} script This script, whose query tools/stamp sets to the build's id. */
async function boot(script) {
  const build = new URL(script.src).search.slice(1);
  const worksOffline = build && 'serviceWorker' in navigator;
  // The service worker's only question is which build this tab runs.
  if (worksOffline) navigator.serviceWorker.onmessage = ({ ports }) => ports.forEach((port) => port.postMessage(build));
  const complete = new Promise((resolve) => addEventListener('wallkick-complete', resolve));
  if (!(await mount(script.dataset))) return;
  // The offline copy takes the chunks from the browser's cache once they are there. One that has failed may belong to
  // a build that has gone, so an update is looked for in any case.
  await Promise.race([complete, new Promise((resolve) => setTimeout(resolve, CHUNKS_WAIT_MS))]);
  await idle();
  if (!worksOffline) return;
  // A browser that blocks storage refuses, and the game plays on without an offline copy.
  const registration = await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' }).catch(console.warn);
  if (registration) offerUpdates(registration, build);
}

if (document.currentScript instanceof HTMLScriptElement) boot(document.currentScript);
