// Builds the coach for wasm and times it in Node: node tools/wasm-bench/run.mjs
import { equal } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const PERFT_NODES = 2_647_076_135;
const PIECES = 200;

const here = new URL(".", import.meta.url);
const build = ["build", "--release", "--target", "wasm32-unknown-unknown", "--target-dir", "target"];
execFileSync("cargo", build, { cwd: here, stdio: "inherit" });
const bytes = readFileSync(new URL("target/wasm32-unknown-unknown/release/wallkick_wasm_bench.wasm", here));
const { exports } = (await WebAssembly.instantiate(bytes)).instance;
const coach = /** @type {Record<string, (seed?: number) => unknown>} */ (exports);
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

/**
 * @param {() => void} call
 * @returns {number} milliseconds
 */
function time(call) {
  const start = performance.now();
  call();
  return performance.now() - start;
}

for (const name of ["play_hint", "dig_hint", "classic_hint", "play_top_level", "play_graded", "first_perfect_clear"]) {
  const times = Array.from({ length: PIECES }, (_, seed) => time(() => coach[name](seed)));
  const first = times[0];
  times.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => times[PIECES * share].toFixed(1));
  console.log(`${name}: first ${first.toFixed(1)} ms, median ${median} ms, 95th percentile ${slow} ms`);
}
console.log(`memory: ${(memory.buffer.byteLength / 1e6).toFixed(1)} MB`);

const elapsed = time(() => equal(Number(coach.perft()), PERFT_NODES));
console.log(`perft: ${(PERFT_NODES / elapsed / 1000).toFixed(0)} M nodes/s`);
