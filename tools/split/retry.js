// Added to the chunks' loader. The browser's cache may hold what made a chunk fail, so a second try goes past it.
/** @type {Set<string>} */
const tried = new Set();

/** @param {URL} url */
export function fetch(url) {
  const cache = tried.has(url.href) ? 'reload' : 'default';
  tried.add(url.href);
  return globalThis.fetch(url, { cache });
}
