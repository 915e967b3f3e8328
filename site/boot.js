// Starts the game, says so in plain HTML when it cannot run, and keeps it ready for offline play.

/**
 * Replaces the page with one of index.html's templates.
 * @param {string} id
 */
function fail(id) {
  const template = document.getElementById(id);
  if (template instanceof HTMLTemplateElement) document.body.replaceChildren(template.content);
}

/** Shows index.html's empty board, and returns it. */
function showLoading() {
  const template = document.getElementById('loading');
  const placeholder = template instanceof HTMLTemplateElement ? template.content.firstElementChild : null;
  if (placeholder) document.body.append(placeholder);
  if (matchMedia('(prefers-color-scheme: light)').matches) placeholder?.setAttribute('data-theme', 'light');
  return placeholder;
}

/**
 * Whether the game could be mounted.
 * @param {DOMStringMap} files The names that Trunk gave this build's script and module.
 */
async function mount({ js, wasm }) {
  if (typeof WebAssembly !== 'object') {
    fail('no-wasm');
    return false;
  }
  addEventListener('wallkick-crashed', () => fail('crashed'));
  const placeholder = showLoading();
  try {
    const { default: init } = await import(String(js));
    const response = await fetch(String(wasm));
    // Some hosts answer with a page when a file is missing.
    if (!response.ok || response.headers.get('content-type')?.includes('html')) throw new Error(`${wasm} is missing`);
    await init({ module_or_path: response });
    placeholder?.remove();
    return true;
  } catch (error) {
    console.error(error);
    fail(error instanceof WebAssembly.CompileError ? 'no-wasm' : 'not-loaded');
    return false;
  }
}

/** Resolves once the game is on screen and has nothing to do. Safari has no idle callback. */
const idle = () =>
  new Promise((resolve) =>
    typeof requestIdleCallback === 'function' ? requestIdleCallback(resolve, { timeout: 3000 }) : setTimeout(resolve, 500),
  );

/** The icons and the manifest wait in a template, so that they never compete with the game's download. */
function linkIcons() {
  const template = document.getElementById('icons');
  if (template instanceof HTMLTemplateElement) document.querySelector('link[rel=icon]')?.replaceWith(template.content);
}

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
    (waiting ?? active)?.postMessage('which-build', [port2]);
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
  if (worksOffline) navigator.serviceWorker.onmessage = ({ ports }) => ports[0]?.postMessage(build);
  if (!(await mount(script.dataset))) return;
  await idle();
  linkIcons();
  if (!worksOffline) return;
  // A browser that blocks storage refuses, and the game plays on without an offline copy.
  const registration = await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' }).catch(console.warn);
  if (registration) offerUpdates(registration, build);
}

if (document.currentScript instanceof HTMLScriptElement) boot(document.currentScript);
