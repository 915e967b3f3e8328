// The service worker. It keeps a whole, verified copy of one build, and answers each tab from the
// copy of the build that the tab is running.

/**
 * Filled in by tools/stamp, with each file's SHA-256.
 * @type {{ id: string, files: Record<string, string> }}
 */
const BUILD = { id: '', files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Copies of the site under other paths share the origin's caches. */
const PREFIX = `wallkick ${scope} `;
const OWN_CACHE = PREFIX + BUILD.id;
const ANSWER_WAIT_MS = 3000;
const ON_LOOPBACK = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);

/**
 * The build that each tab and web worker runs, as far as this worker has seen or been told.
 * @type {Map<string, string>}
 */
const builds = new Map();

/**
 * What a file is kept under. For the page that is the folder, since some hosts redirect index.html there.
 * @param {string} url
 */
const address = (url) => new URL(url, scope).href.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');

const ADDRESSES = new Set(Object.keys(BUILD.files).map(address));

/** @param {Response} response */
async function digestOf(response) {
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The files of earlier builds by their SHA-256, so that an update downloads only those that have changed. */
async function keptFiles() {
  /** @type {Map<string, Response>} */
  const kept = new Map();
  for (const name of await cacheNames()) {
    for (const response of await (await caches.open(name)).matchAll()) kept.set(await digestOf(response), response);
  }
  return kept;
}

/**
 * Takes what the page has already downloaded from the browser's cache, unless that is of another build.
 * @param {string} file
 * @param {string} expected Its SHA-256.
 */
async function download(file, expected) {
  // The page asks for this one with the build's id.
  const url = file === 'boot.js' ? `${address(file)}?${BUILD.id}` : address(file);
  for (const cache of /** @type {const} */ (['force-cache', 'reload'])) {
    const response = await fetch(url, { cache });
    // A copy, because a response that was redirected may not answer a navigation.
    if ((await digestOf(response)) === expected) return new Response(await response.blob(), { headers: response.headers });
  }
  throw new Error(`${file} is not from build ${BUILD.id}`);
}

async function storeBuild() {
  const kept = await keptFiles();
  const files = Object.entries(BUILD.files);
  const responses = await Promise.all(files.map(([file, digest]) => kept.get(digest)?.clone() ?? download(file, digest)));
  const cache = await caches.open(OWN_CACHE);
  await Promise.all(files.map(([file], index) => cache.put(address(file), responses[index])));
}

/**
 * Asks boot.js, if need be. A frozen tab gives no answer.
 * @param {string} clientId
 * @returns {Promise<string | undefined>}
 */
async function buildOf(clientId) {
  const client = builds.has(clientId) ? undefined : await worker.clients.get(clientId);
  if (!client) return builds.get(clientId);
  const { port1, port2 } = new MessageChannel();
  client.postMessage('which-build', [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_WAIT_MS);
  });
}

/** @param {(name: string) => boolean} isWanted */
async function deleteCaches(isWanted) {
  const unwanted = (await cacheNames()).filter((name) => !isWanted(name));
  await Promise.all(unwanted.map((name) => caches.delete(name)));
}

/** Restores this build if something else on the origin deleted it, and drops those that no tab runs. */
async function tidy() {
  if (!(await caches.has(OWN_CACHE))) await storeBuild();
  const tabs = (await worker.clients.matchAll()).filter(({ url }) => address(url) === scope);
  const inUse = [BUILD.id, ...(await Promise.all(tabs.map(({ id }) => buildOf(id))))];
  if (inUse.includes(undefined) || worker.registration.installing || worker.registration.waiting) return;
  await deleteCaches((name) => inUse.includes(name.slice(PREFIX.length)));
}

/** Whether `trunk serve` has taken over this address; Trunk.toml sets the header. */
async function isUnderDevelopment() {
  if (!ON_LOOPBACK) return false;
  const response = await fetch(scope, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  return response?.headers.has('Wallkick-Development');
}

/**
 * @param {FetchEvent} event
 * @param {string} build
 */
async function answer({ request, resultingClientId }, build) {
  if (resultingClientId) builds.set(resultingClientId, build);
  const kept = await caches.match(address(request.url), { cacheName: PREFIX + build, ignoreVary: true });
  return kept ?? fetch(request);
}

/** @param {FetchEvent} event */
async function answerNavigation(event) {
  if (await isUnderDevelopment()) {
    await Promise.all([worker.registration.unregister(), deleteCaches(() => false)]);
    return fetch(event.request, { cache: 'reload' });
  }
  event.waitUntil(tidy());
  return answer(event, BUILD.id);
}

/** @param {FetchEvent} event */
async function answerClient(event) {
  return answer(event, (await buildOf(event.clientId)) ?? BUILD.id);
}

/**
 * A name that this build does not have may be an older one's, whose tab is still open.
 * @param {Request} request
 */
async function answerFromAnyBuild(request) {
  for (const cacheName of await cacheNames()) {
    const kept = await caches.match(address(request.url), { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(storeBuild()));

// Claiming lets the very first visit go offline without a reload.
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET') return;
  if (ADDRESSES.has(address(url))) event.respondWith(mode === 'navigate' ? answerNavigation(event) : answerClient(event));
  else if (mode !== 'navigate' && url.startsWith(scope)) event.respondWith(answerFromAnyBuild(event.request));
});

worker.addEventListener('message', (event) => {
  if (event.data === 'activate') event.waitUntil(worker.skipWaiting());
  if (event.data === 'which-build') event.ports[0].postMessage(BUILD.id);
});
