// Starts the game, and says so in plain HTML when it cannot run.

/**
 * Replaces the page with one of index.html's templates.
 * @param {string} id
 */
function fail(id) {
  const template = document.getElementById(id);
  if (!(template instanceof HTMLTemplateElement)) return;
  const message = document.createElement('div');
  message.className = 'fallback';
  message.setAttribute('role', 'alert');
  message.append(template.content);
  document.body.replaceChildren(message);
}

/** @param {DOMStringMap} files The names that Trunk gave this build's script and module. */
async function boot({ js, wasm }) {
  if (typeof WebAssembly !== 'object') return fail('no-wasm');
  addEventListener('wallkick-crashed', () => fail('crashed'));
  try {
    const { default: init } = await import(String(js));
    await init({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    fail(error instanceof WebAssembly.CompileError ? 'no-wasm' : 'not-loaded');
  }
}

boot(document.currentScript?.dataset ?? {});
