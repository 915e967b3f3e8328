// Starts the coach's worker. Trunk's own loader would let a failed download pass in silence, and leave
// the page waiting: only a reported error reaches it.
importScripts('wallkick-worker.js');
// @ts-expect-error The script above defines it.
wasm_bindgen({ module_or_path: 'wallkick-worker_bg.wasm' }).catch(reportError);
