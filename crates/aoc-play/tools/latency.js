/**
 * @file Times steps of Crab Combat against a running server.
 *
 *     node crates/aoc-play/tools/latency.js ADDRESS FILE...
 *
 * For each deal it asks for both ends of the outermost game, and of every sub-game that this opens.
 * From each of those it goes on down through the last sub-game, which has the most to replay.
 */

import { readFileSync } from "node:fs";

const [address, ...files] = process.argv.slice(2);
if (files.length === 0) {
  console.error("usage: node latency.js ADDRESS FILE...");
  process.exit(2);
}
const route = new URL("/api/crab-combat/position", address);
const times = [];

async function visit(text, path) {
  const body = JSON.stringify({ deal: { source: "text", text }, variant: "recursive", path });
  const began = performance.now();
  const reply = await (await fetch(route, { method: "POST", body })).json();
  times.push(performance.now() - began);
  if (reply.error) throw new Error(reply.error);
  return reply;
}

async function descend(text, path) {
  await visit(text, [...path, 1]);
  const { log } = await visit(text, [...path, "end"]);
  const last = log.findLast((round) => round.by_sub_game);
  if (last) await descend(text, [...path, last.round]);
}

// The first request also loads Node's HTTP client.
await fetch(address);
for (const file of files) {
  const text = readFileSync(file, "utf8");
  for (let round = 1; round !== null;) {
    const position = await visit(text, [round]);
    if (position.sub_decks) await descend(text, [round]);
    round = position.next_sub_game;
  }
  const { result } = await visit(text, ["end"]);
  console.log(`${file}: ${result.answer}`);
}
times.sort((a, b) => a - b);
const at = (share) => `${times[Math.floor(share * (times.length - 1))].toFixed(1)} ms`;
console.log(`${times.length} steps: median ${at(0.5)}, 99% ${at(0.99)}, slowest ${at(1)}`);
